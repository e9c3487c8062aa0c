"""The balance lab's results as tables and overlays, for the command line and the editor alike."""
