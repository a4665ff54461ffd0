"""Turns the boxes of a page into pixels for a screen, or into text for a reader."""
