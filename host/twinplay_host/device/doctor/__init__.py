"""Runs a console's self-test over USB, and explains what the console says, or why it says nothing."""
