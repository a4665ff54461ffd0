// Runs core 0 of an rp2350js chip in emulated time, through a model of the flash cache. CircuitPython needs no other.

const CLOCK_HZ = 150e6;
const NS_A_CYCLE = 1e9 / CLOCK_HZ;
const MOST_CYCLES = 1 << 29;

// The top bits of an address say what it is in.
const [CACHED_FLASH, SRAM] = [0x10, 0x20];
const OFFSET_MASK = 0xffffff;
const SRAM_BYTES = 520 * 1024;
const ROM_BYTES = 32 * 1024;

const CACHE_SETS = 1024; // of two 8-byte lines
const MISS_CYCLES = 116;
const STOP_MASK = 0xfffe; // rp2350js may leave the lowest bit of the program counter set

// A loop that does nothing but read the time, faster than any Python can, is a delay. It is hurried along.
const TIMER_HIGH_WORD = 0x400b0024;
const TIMER_LOW_WORD = 0x400b0028;
const SPIN_GAP_NS = 4_000;
const SPIN_AFTER_NS = 40_000;
const LONGEST_SKIP_NS = 20_000;

export class Processor {
  /** `hooks` maps an address to what happens before the instruction there. One that returns true takes its place. */
  constructor(chip, hooks) {
    this.chip = chip;
    this.clock = chip.clock;
    this.core = chip.armCore0;
    this.hooks = hooks;
    this.mayStop = new Uint8Array(STOP_MASK + 1); // quicker to ask than `hooks`
    for (const address of hooks.keys()) this.mayStop[address & STOP_MASK] = 1;
    this.cachedLines = new Int32Array(2 * CACHE_SETS).fill(-1); // of each set, the more recent first
    this.endNs = 0;
    this.stalledUntilNs = 0;
    this.cyclesLeft = 0; // until something else is due
    this.granted = 0; // what `cyclesLeft` held when the clock was last right
    this.spinStartNs = 0;
    this.timerReadNs = -Infinity;

    chip.clkSys = chip.clkPeri = CLOCK_HZ;
    chip.setInterrupt = (irq, value) => this.core.setInterrupt(irq, value);
    this.core.chip = new Bus(this, chip);
  }

  flushCache() {
    this.cachedLines.fill(-1);
  }

  /** Read through the cache, which may take time. */
  touch(offset) {
    const line = offset >> 3;
    const recent = 2 * (line & (CACHE_SETS - 1));
    const lines = this.cachedLines;
    if (lines[recent] === line) return;
    if (lines[recent + 1] !== line) this.cyclesLeft -= MISS_CYCLES;
    lines[recent + 1] = lines[recent];
    lines[recent] = line;
  }

  /** Execute nothing for a while, not even interrupts. The peripherals go on. */
  stall(nanoseconds) {
    this.stalledUntilNs = this.clock.nanos + nanoseconds;
  }

  /** Let time pass in a loop that is only waiting. */
  hurry(nanoseconds) {
    this.clock.tick(Math.max(0, Math.min(nanoseconds, LONGEST_SKIP_NS, this.endNs - this.clock.nanos)));
  }

  /** Make `runUntil` return early. */
  halt() {
    this.endNs = 0;
  }

  runUntil(endNs) {
    const { clock, core } = this;
    this.endNs = endNs;
    while (clock.nanos < this.endNs) {
      if (core.waiting && this.hasInterrupt()) core.waiting = false; // even a masked one ends WFI
      if (clock.nanos < this.stalledUntilNs) clock.tick(Math.min(this.stalledUntilNs, endNs) - clock.nanos);
      else if (core.waiting) clock.tick(Math.max(1, this.quietNs()));
      else this.execute();
    }
  }

  hasInterrupt() {
    const { nvicPending, nvicEnabled } = this.core.ppb();
    return (nvicPending[0] & nvicEnabled[0]) !== 0 || (nvicPending[1] & nvicEnabled[1]) !== 0;
  }

  execute() {
    const { core, mayStop } = this;
    const registers = core.regs.r;
    this.grant();
    do {
      if (mayStop[registers[15] & STOP_MASK] && this.stopAt((registers[15] & ~1) >>> 0)) return;
      const cycles = core.executeInstruction();
      this.cyclesLeft -= cycles;
    } while (this.cyclesLeft > 0 && !core.waiting);
    this.catchUp();
  }

  stopAt(address) {
    const hook = this.hooks.get(address);
    // An interrupt that is about to be taken will come back to this address.
    if (!hook || (this.core.interruptsUpdated && this.core.checkForInterrupts())) return false;
    this.catchUp();
    return hook();
  }

  quietNs() {
    const { clock } = this;
    return (clock.nextAlarm ? Math.min(clock.nextAlarm.nanos, this.endNs) : this.endNs) - clock.nanos;
  }

  grant() {
    this.cyclesLeft = this.granted = Math.max(0, Math.min(Math.ceil(this.quietNs() / NS_A_CYCLE), MOST_CYCLES)) | 0;
  }

  catchUp() {
    const spent = this.granted - this.cyclesLeft;
    this.granted = this.cyclesLeft;
    this.clock.tick(spent * NS_A_CYCLE);
  }

  /** Reach something other than a memory. It may ask the time, or set an alarm. */
  access(address, method, value) {
    if (address >>> 0 < ROM_BYTES) return this.chip[method](address, value);
    this.catchUp();
    if (address === TIMER_LOW_WORD) this.hurryDelay();
    else if (address !== TIMER_HIGH_WORD && address >>> 28 === 4) this.timerReadNs = -Infinity;
    const result = this.chip[method](address >>> 0, value);
    this.grant();
    return result;
  }

  hurryDelay() {
    const { clock } = this;
    if (clock.nanos - this.timerReadNs > SPIN_GAP_NS) this.spinStartNs = clock.nanos;
    const spunNs = clock.nanos - this.spinStartNs;
    if (spunNs > SPIN_AFTER_NS) this.hurry(Math.min(spunNs / 8, this.quietNs()));
    this.timerReadNs = clock.nanos;
  }
}

/** The chip as its core sees it: flash through the cache, SRAM directly, and all else with the clock put right. */
class Bus {
  constructor(processor, chip) {
    this.processor = processor;
    for (const name of ["ppb", "logger", "onTrace", "flash", "flash16", "flash32", "sram", "sram16", "sram32"]) {
      this[name] = chip[name];
    }
  }

  readUint8(address) {
    if (inSram(address)) return this.sram[address & OFFSET_MASK];
    if (address >>> 24 !== CACHED_FLASH) return this.processor.access(address, "readUint8");
    this.processor.touch(address & OFFSET_MASK);
    return this.flash[address & OFFSET_MASK];
  }

  readUint16(address) {
    if (inSram(address)) return this.sram16[(address & OFFSET_MASK) >> 1];
    if (address >>> 24 !== CACHED_FLASH) return this.processor.access(address, "readUint16");
    this.processor.touch(address & OFFSET_MASK);
    return this.flash16[(address & OFFSET_MASK) >> 1];
  }

  readUint32(address) {
    if (inSram(address)) return this.sram32[(address & OFFSET_MASK) >> 2];
    if (address >>> 24 !== CACHED_FLASH) return this.processor.access(address, "readUint32");
    this.processor.touch(address & OFFSET_MASK);
    return this.flash32[(address & OFFSET_MASK) >> 2];
  }

  writeUint8(address, value) {
    if (inSram(address)) this.sram[address & OFFSET_MASK] = value;
    else this.processor.access(address, "writeUint8", value);
  }

  writeUint16(address, value) {
    if (inSram(address)) this.sram16[(address & OFFSET_MASK) >> 1] = value;
    else this.processor.access(address, "writeUint16", value);
  }

  writeUint32(address, value) {
    if (inSram(address)) this.sram32[(address & OFFSET_MASK) >> 2] = value;
    else this.processor.access(address, "writeUint32", value);
  }
}

const inSram = (address) => address >>> 24 === SRAM && (address & OFFSET_MASK) < SRAM_BYTES;
