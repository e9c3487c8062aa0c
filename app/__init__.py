"""What people see: the command line, the 3D view and the window."""
