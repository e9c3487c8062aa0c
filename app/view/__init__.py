"""The 3D view. It is given shapes, and knows no rules and no scenario."""
