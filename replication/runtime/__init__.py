"""Tasks, the artifact store, executors, devices and progress."""
