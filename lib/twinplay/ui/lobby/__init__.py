"""The screens before a match: the menu, who is playing, set-up, invitations and the family table."""
