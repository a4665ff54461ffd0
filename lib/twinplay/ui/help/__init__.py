"""The screens behind the help key."""
