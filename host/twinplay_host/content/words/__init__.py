"""Picks the spelling list, and packs word lists for a console."""
