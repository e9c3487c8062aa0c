"""The edit mode: tools, panels and menus round a table view."""
