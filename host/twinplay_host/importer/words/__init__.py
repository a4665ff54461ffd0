"""From a table to a checked word list."""
