"""Tasks, the artifact store, the executor, devices and progress."""
