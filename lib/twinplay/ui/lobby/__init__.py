"""The screens before a match: the menu, set-up, names and invitations."""
