"""A real board from outside: its drive and its serial port, and flashing, backing up and examining it."""
