// The instructions of the RP2350's GPIO coprocessor, which rp2350js 2.0.1 decodes otherwise than the Pico SDK encodes.
// The coprocessor is kept switched off, so that each of them faults, and is carried out here. Only pins 0 to 31 exist.

const SIO = 0xd0000000;
const BANKS = { 0: 0x10, 4: 0x30, 8: 0x04 }; // the registers of outputs, of directions and of inputs
const [PUT, SET, CLEAR, XOR] = [0x00, 0x08, 0x10, 0x18]; // each is a register, this far after its bank's
const OPERATIONS = [PUT, XOR, SET, CLEAR];
const ACCESS_BITS = 3; // of coprocessor 0, in CPACR
const NO_COPROCESSOR = 1 << 21;
const FAULT_CYCLES = 12; // which rp2350js charges, and the real instruction does not cost

export function servePinInstructions(processor) {
  const { core } = processor;
  const control = core.ppb();
  let cpacr = 0;
  Object.defineProperty(control, "cpacr", { get: () => cpacr, set: (value) => (cpacr = value & ~ACCESS_BITS) });

  const deliverFault = core.deliverFault.bind(core);
  core.deliverFault = (fault) => {
    const [first, second] = [0, 2].map((at) => core.chip.readUint16(core.currentInstrAddr + at));
    if (!(control.cfsr & NO_COPROCESSOR) || second & 0x0f00) return deliverFault(fault);
    control.cfsr &= ~NO_COPROCESSOR;
    processor.cyclesLeft += FAULT_CYCLES;
    carryOut(core.chip, core.regs.r, first, second);
  };
}

function carryOut(bus, registers, first, second) {
  const hasTwoRegisters = !(first & 0x0200); // MCRR or MRRC, and not MCR or MRC
  const [one, other] = [second >> 12, first & 15];
  const bank = BANKS[second & 15];
  if (first & 0x10) {
    if (hasTwoRegisters) registers[other] = 0;
    registers[one] = bank ? bus.readUint32(SIO + bank) : 0;
    return;
  }
  const code = hasTwoRegisters ? (second >> 4) & 15 : (first >> 5) & 7;
  const [form, operation] = [code >> 2, OPERATIONS[code & 3]];
  const write = (chosen, value) => bank && bus.writeUint32(SIO + bank + chosen, value);
  if (form === 1) {
    // One pin, by its number. A second register gives its level, or says whether to act.
    const [pin, isSet] = [registers[one], !hasTwoRegisters || registers[other] & 1];
    if (pin < 32 && (isSet || operation === PUT)) write(operation || (isSet ? SET : CLEAR), 1 << pin);
  } else if (form === 0 || registers[other] === 0) {
    write(operation, registers[one]);
  }
}
