"""The journal in non-volatile memory, and its spare copy on the drive."""
