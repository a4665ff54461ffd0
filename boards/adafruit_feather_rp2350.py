"""Adafruit Feather RP2350. Pins are named as in CircuitPython's `board`; None leaves a part out."""

CHIP = "rp2350"

SCREEN_SCK = "SCK"
SCREEN_MOSI = "MOSI"
SCREEN_CS = "D25"
SCREEN_DC = "MISO"
SCREEN_RESET = "D24"
SCREEN_BACKLIGHT = "D13"

PAD_COLUMNS = ("D5", "D6", "D9", "D10")  # left to right
PAD_ROWS = ("A0", "A1", "A2", "A3")  # top to bottom

LINK_TX = "TX"
LINK_RX = "RX"

I2C_SDA = "SDA"
I2C_SCL = "SCL"
RACK_ADDRESSES = (0x70, 0x71)  # left, right
BAR_ADDRESS = 0x72

PIXELS = "D12"
PIEZO = "D11"
LED = None  # it is on D13, so it follows the backlight
