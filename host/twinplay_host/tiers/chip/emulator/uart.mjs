// Gives a UART what rp2350js leaves out: bytes that take time, a transmit FIFO, and the receive interrupt's threshold.

import { FUNCTION } from "./pins.mjs";

const FIFO_BYTES = 32;
const INTERRUPT_AT_BYTES = 4;
const INTERRUPT_AFTER_BYTE_TIMES = 3.2;
const FLAGS = 0x18;
const [BUSY, TRANSMIT_FULL, TRANSMIT_EMPTY] = [1 << 3, 1 << 5, 1 << 7];
const RECEIVE_INTERRUPT = 1 << 4;
const DISABLE_INTERRUPTS = 0xe180;

export class Uart {
  /** Tells `pico` of each byte as it starts to leave, and of each time that the firmware looks for received ones. */
  constructor(pico, { tx, rx }) {
    const { chip } = pico;
    this.pico = pico;
    this.rx = rx;
    this.tx = tx;
    this.port = chip.uart[((tx + 4) >> 3) & 1];
    this.leaving = []; // the first is in the shift register
    this.arriving = [];
    this.sendAlarm = chip.clock.createAlarm(() => this.finishByte());
    this.arriveAlarm = chip.clock.createAlarm(() => this.receiveByte());
    this.timeOutAlarm = chip.clock.createAlarm(() => this.interrupt());

    this.port.onByte = (byte) => {
      if (this.leaving.length <= FIFO_BYTES && this.leaving.push(byte) === 1) this.startByte();
    };
    const read = this.port.readUint32.bind(this.port);
    this.port.readUint32 = (offset) => (offset === FLAGS ? this.flags(read(offset)) : read(offset));

    // CircuitPython masks the UART's interrupt whenever Python reads the port or asks what is waiting.
    const write = chip.ppb.writeUint32ViaCore.bind(chip.ppb);
    const [register, bit] = [DISABLE_INTERRUPTS + 4 * (this.port.irq >> 5), 1 << (this.port.irq & 31)];
    chip.ppb.writeUint32ViaCore = (offset, value, core) => {
      if (offset === register && value === bit && this.port.interruptMask) pico.note("poll");
      write(offset, value, core);
    };
  }

  get byteNs() {
    return 10e9 / this.port.baudRate;
  }

  flags(received) {
    const count = this.leaving.length;
    return (
      (received & ~TRANSMIT_EMPTY) |
      (count ? BUSY : 0) |
      (count > 1 ? 0 : TRANSMIT_EMPTY) |
      (count > FIFO_BYTES ? TRANSMIT_FULL : 0)
    );
  }

  startByte() {
    if (this.pico.pins.serves(this.tx, FUNCTION.uart))
      this.pico.transmit(this.leaving[0], this.pico.nowNs + this.byteNs);
    this.sendAlarm.schedule(this.byteNs);
  }

  finishByte() {
    this.leaving.shift();
    if (this.leaving.length) this.startByte();
  }

  /** This byte will be complete on the receive pin at that time, or as soon after as the bytes before it allow. */
  expect(byte, atNs) {
    if (this.arriving.push({ byte, atNs }) === 1) this.awaitByte();
  }

  awaitByte() {
    this.arriveAlarm.schedule(Math.max(0, this.arriving[0].atNs - this.pico.nowNs));
  }

  receiveByte() {
    const { byte } = this.arriving.shift();
    if (this.arriving.length) this.awaitByte();
    if (!this.port.enabled || !this.pico.pins.serves(this.rx, FUNCTION.uart)) return;
    this.pico.note("received", { number: byte });
    this.port.rxFIFO.push(byte);
    if (this.port.rxFIFO.itemCount >= INTERRUPT_AT_BYTES) this.interrupt();
    this.timeOutAlarm.schedule(INTERRUPT_AFTER_BYTE_TIMES * this.byteNs);
  }

  interrupt() {
    if (this.port.rxFIFO.empty) return;
    this.port.interruptStatus |= RECEIVE_INTERRUPT;
    this.port.checkInterrupts();
  }
}
