// The level on each pin: what the chip drives, else what the pad's keys or a part pull it to, else its resistors.

import { GPIOPinState } from "./rp2350js.mjs";

export const FUNCTION = { spi: 1, uart: 2, i2c: 3, pwm: 4 };

const { High, Low, InputPullUp } = GPIOPinState;

export class Pins {
  /** `onScan` is told of each scan that finds the held key. */
  constructor(chip, onScan) {
    this.gpio = chip.gpio;
    this.onScan = onScan;
    this.pulledUp = this.gpio.map(() => false); // by a resistor outside the chip
    this.heldLow = this.gpio.map(() => false); // by a part
    this.joined = []; // the two pins of the held key
    for (const pin of this.gpio) pin.addListener(() => this.changed(pin.index));
  }

  drivenHigh(number) {
    return this.gpio[number].value === High;
  }

  drivenLow(number) {
    return this.gpio[number].value === Low;
  }

  serves(number, purpose) {
    return this.gpio[number].functionSelect === purpose;
  }

  pullUp(number) {
    this.pulledUp[number] = true;
    this.settle(number);
  }

  holdLow(number, held) {
    this.heldLow[number] = held;
    this.settle(number);
  }

  /** Close the key between two pins, or with none, open it. */
  join(numbers) {
    const touched = [...this.joined, ...numbers];
    this.joined = numbers;
    for (const number of touched) this.settle(number);
  }

  partner(number) {
    return this.joined.includes(number) ? this.joined.find((other) => other !== number) : undefined;
  }

  changed(number) {
    this.settle(number);
    const partner = this.partner(number);
    if (partner === undefined) return;
    this.settle(partner);
    // A scan drives one side of the pad against the other side's resistor.
    const against = this.gpio[partner].value === InputPullUp ? Low : High;
    if (this.gpio[number].value === against) this.onScan();
  }

  settle(number) {
    const drives = (state) => state === High || state === Low;
    const own = this.gpio[number].value;
    const state = drives(own) ? own : this.gpio[this.partner(number)]?.value;
    const resting = !this.heldLow[number] && (this.pulledUp[number] || own === InputPullUp);
    this.gpio[number].setInputValue(drives(state) ? state === High : resting);
  }
}
