"""What players put in: letters spelt on the pad, and double presses."""
