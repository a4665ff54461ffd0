"""CircuitPython runs this file once after each power-on or reset, before a computer can see the drive."""

if __name__ == "__main__":
    from hw.drive import share_drive

    share_drive()
