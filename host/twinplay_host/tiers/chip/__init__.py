"""The chip tier: real CircuitPython on two emulated RP2350s. The emulator's own code, for Node, is in `emulator/`."""
