"""Names a deck, and packs it for a console."""
