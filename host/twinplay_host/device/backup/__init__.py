"""All that an owner has stored on a console, taken into one file and put onto another."""
