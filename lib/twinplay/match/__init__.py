"""A match: its two logs, its keeper and computer player, and the session that saves every change to it."""
