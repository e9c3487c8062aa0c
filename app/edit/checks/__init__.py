"""The editor's table checks, exposure map and table generator."""
