"""The game: table, state, events, driver, rule sets and AI players."""
