// The screen's SPI bus: paces its bytes, and reports them in runs of commands or of data.

import { FUNCTION } from "./pins.mjs";

const LONGEST_RUN = 4096;
const [CHANNEL_BYTES, CHANNEL_CONTROL] = [0x40, 0x0c]; // of the DMA's registers

export class Spi {
  constructor(pico, { sck, mosi, cs, dc, reset }) {
    const { chip, pins } = pico;
    this.pico = pico;
    this.run = new Uint8Array(LONGEST_RUN);
    this.length = 0;
    this.lastNs = 0;
    this.isData = false;
    this.selected = false;

    const port = chip.spi[(sck >> 3) & 1];
    const alarm = chip.clock.createAlarm(() => port.completeTransmit(0));
    port.onTransmit = (byte) => {
      const byteNs = 8e9 / port.clockFrequency;
      if (this.selected) this.add(byte, pico.nowNs + byteNs);
      alarm.schedule(byteNs);
    };
    // CircuitPython sends a long run by DMA, and meanwhile does nothing but ask whether that has finished.
    const read = chip.dma.readUint32.bind(chip.dma);
    chip.dma.readUint32 = (offset) => {
      const channel = offset % CHANNEL_BYTES === CHANNEL_CONTROL && chip.dma.channels[Math.floor(offset / CHANNEL_BYTES)];
      if (channel?.active) pico.processor.hurry(((channel.transCount - 1) * 8e9) / port.clockFrequency);
      return read(offset);
    };
    const follow = () => {
      this.flush();
      this.isData = pins.drivenHigh(dc);
      this.selected = pins.drivenLow(cs) && pins.serves(sck, FUNCTION.spi) && pins.serves(mosi, FUNCTION.spi);
    };
    chip.gpio[cs].addListener(follow);
    chip.gpio[dc].addListener(follow);
    chip.gpio[reset]?.addListener(() => pins.drivenLow(reset) && pico.note("screen_reset"));
  }

  add(byte, endNs) {
    this.run[this.length++] = byte;
    this.lastNs = endNs;
    if (this.length === LONGEST_RUN) this.flush();
  }

  flush() {
    if (!this.length) return;
    const data = Buffer.from(this.run.buffer, 0, this.length).toString("base64");
    this.length = 0;
    this.pico.note(this.isData ? "screen_data" : "screen_command", { data }, this.lastNs);
  }
}
