// The NeoPixels' wire: runs the PIO machines in emulated time, and reads bytes from the lengths of the pulses.

const ONE_ABOVE_NS = 550;
const LATCH_NS = 80_000;
const ONE_CYCLE = 256; // of a machine's clock divider
const STALLED_STEP_NS = 2_000;
const WAITS_FOR_DATA = [3, 5]; // rp2350js's kinds of wait, at PULL and at OUT
const TX_STALL = 1 << 24;

/** rp2350js steps PIO at every cycle. Here a machine steps on an alarm, and only while it runs a program. */
function pace(chip, pio) {
  const alarms = pio.machines.map((machine) => {
    const alarm = chip.clock.createAlarm(() => {
      if (!machine.enabled) return alarm.cancel();
      machine.curClockPhase = machine.clockDiv - ONE_CYCLE;
      machine.step();
      // The chip sets this flag for as long as a machine waits, and rp2350js only once. CircuitPython clears it late.
      if (machine.waiting && WAITS_FOR_DATA.includes(machine.waitType)) pio.fdebug |= TX_STALL << machine.index;
      pio.checkChangedPins();
      alarm.schedule(machine.waiting ? STALLED_STEP_NS : ((machine.clockDiv / ONE_CYCLE) * 1e9) / chip.clkSys);
    });
    return alarm;
  });
  const write = pio.writeUint32.bind(pio);
  pio.writeUint32 = (offset, value) => {
    write(offset, value);
    pio.checkChangedPins();
    alarms.forEach((alarm, index) => pio.machines[index].enabled && !alarm.scheduled && alarm.schedule(0));
  };
}

export class Pixels {
  constructor(pico, pin) {
    const { chip } = pico;
    this.pico = pico;
    this.bits = [];
    this.roseNs = null;
    for (const pio of chip.pio) pace(chip, pio);

    const latch = chip.clock.createAlarm(() => this.latch());
    chip.gpio[pin]?.addListener(() => {
      if (pico.pins.drivenHigh(pin)) {
        this.roseNs = pico.nowNs;
      } else if (this.roseNs !== null) {
        this.bits.push(pico.nowNs - this.roseNs > ONE_ABOVE_NS ? 1 : 0);
        this.roseNs = null;
        latch.schedule(LATCH_NS);
      }
    });
  }

  latch() {
    const bytes = Buffer.alloc(this.bits.length >> 3);
    this.bits.splice(0).forEach((bit, index) => (bytes[index >> 3] |= bit << (7 - (index & 7))));
    if (bytes.length) this.pico.note("pixels", { data: bytes.toString("base64") });
  }
}
