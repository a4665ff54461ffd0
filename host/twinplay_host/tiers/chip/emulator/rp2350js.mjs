// Loads rp2350js from the folder that the Python side installed it in.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const entry = pathToFileURL(join(process.env.TWINPLAY_RP2350JS, "dist", "esm", "index.js"));

export const { BasePeripheral, GPIOPinState, RP2350, USBCDC } = await import(entry);
