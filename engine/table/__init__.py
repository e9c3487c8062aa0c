"""The table: sight, surfaces and walking, all derived from the drawn geometry."""
