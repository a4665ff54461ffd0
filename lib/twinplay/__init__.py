"""The console's core: everything that runs on the board, imports no hardware and reads no clock."""
