"""The virtual chips. They are fed plain bus bytes, by the board tier or by an emulated chip."""
