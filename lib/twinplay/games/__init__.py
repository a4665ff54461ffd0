"""The games, a package each. The other layers find them through `twinplay.registry`."""
