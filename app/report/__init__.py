"""The battle report: one HTML page, and the charts and figures that the window shares."""
