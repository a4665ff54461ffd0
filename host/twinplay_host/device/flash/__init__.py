"""Puts the firmware on a CIRCUITPY drive: gather it, plan every change, refuse or write, and read it back."""
