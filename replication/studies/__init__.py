"""The papers that come with the package. Each is found as a plug-in is, by its entry point."""
