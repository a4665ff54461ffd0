"""What a console remembers: its profile, the journal in non-volatile memory, and the spare copy on the drive."""
