"""For the author of a game: adding its folder to Twinplay, and checking it."""
