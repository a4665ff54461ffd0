"""Builders of what a console reads: decks, word lists, art and text."""
