"""From a table to checked questions."""
