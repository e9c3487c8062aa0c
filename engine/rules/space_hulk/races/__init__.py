"""One module for each race that has special rules or steps of its own."""
