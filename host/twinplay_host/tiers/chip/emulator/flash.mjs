// The flash chip, which rp2350js lacks: its contents, its size, and writes that take time and can be torn.

const SECTOR_BYTES = 4096;
const PAGE_BYTES = 256;
const SECTOR_ERASE_NS = 45e6; // typical times of a W25Q32JV
const PAGE_PROGRAM_NS = 0.4e6;
const ADDRESSED_BYTES = 16 << 20;

const ROM_TABLE_POINTER = 0x14;
const ARM_ROUTINE = 1 << 2;

const QMI = 0x400d0;
const [DIRECT_CONTROL, DIRECT_SEND, DIRECT_RECEIVE] = [0, 4, 8];
const [CHIP_SELECTED, NOTHING_RECEIVED] = [1 << 2, 1 << 16];
const READ_JEDEC_ID = 0x9f;

/** The address of each of the boot ROM's public routines, by its two-letter name. */
export function romRoutines(words) {
  const rom = Buffer.from(words.buffer);
  const routines = {};
  // An entry is a name, flags, and a value for each flag that is set.
  for (let at = rom.readUInt16LE(ROM_TABLE_POINTER); rom.readUInt16LE(at); ) {
    const [name, flags] = [rom.toString("latin1", at, at + 2), rom.readUInt16LE(at + 2)];
    at += 4;
    for (let flag = 1; flag <= flags; flag <<= 1) {
      if (flag === ARM_ROUTINE && flags & flag) routines[name] = rom.readUInt16LE(at) & ~1;
      if (flags & flag) at += 2;
    }
  }
  return routines;
}

export class Flash {
  constructor(size, random) {
    this.size = size;
    this.bytes = new Uint8Array(ADDRESSED_BYTES).fill(0xff);
    this.random = random;
    this.writes = []; // those that may still be under way, or be undone
  }

  /** Be the chip's memory, and answer the commands that firmware sends by itself, outside the boot ROM. */
  connect(chip) {
    const { buffer } = this.bytes;
    Object.assign(chip, { flash: this.bytes, flash16: new Uint16Array(buffer), flash32: new Uint32Array(buffer) });
    const qmi = chip.peripherals[QMI];
    const [read, write] = [qmi.readUint32.bind(qmi), qmi.writeUint32.bind(qmi)];
    const jedecId = [0, 0xef, 0x40, Math.log2(this.size)];
    Object.assign(qmi, { sent: [], answers: [] });
    qmi.writeUint32 = (offset, value) => {
      if (offset === DIRECT_CONTROL && !(value & CHIP_SELECTED)) Object.assign(qmi, { sent: [], answers: [] });
      if (offset !== DIRECT_SEND) return write(offset, value);
      const index = qmi.sent.push(value & 0xff) - 1;
      qmi.answers.push(qmi.sent[0] === READ_JEDEC_ID ? (jedecId[index] ?? 0) : 0);
    };
    qmi.readUint32 = (offset) => {
      if (offset === DIRECT_RECEIVE) return qmi.answers.shift() ?? 0;
      if (offset !== DIRECT_CONTROL) return read(offset);
      return qmi.answers.length ? read(offset) & ~NOTHING_RECEIVED : read(offset) | NOTHING_RECEIVED;
    };
  }

  /** Each of these changes the contents at once, and returns how long the real chip would take. */
  erase(offset, count, nowNs) {
    return this.write(offset, new Uint8Array(count).fill(0xff), nowNs, (count / SECTOR_BYTES) * SECTOR_ERASE_NS, true);
  }

  program(offset, data, nowNs) {
    const after = data.map((byte, index) => byte & this.bytes[offset + index]);
    return this.write(offset, after, nowNs, (data.length / PAGE_BYTES) * PAGE_PROGRAM_NS, false);
  }

  write(offset, after, startNs, lengthNs, erases) {
    this.writes.push({ offset, before: this.bytes.slice(offset, offset + after.length), startNs, lengthNs, erases });
    this.bytes.set(after, offset);
    return lengthNs;
  }

  /** Take back every write after the first `count`. */
  undo(count) {
    for (const { offset, before } of this.writes.splice(count).reverse()) this.bytes.set(before, offset);
  }

  /** Lose power. An erase has then lifted some bits everywhere; programming has stopped in the middle of a byte. */
  cut(nowNs) {
    const last = this.writes.at(-1);
    this.writes = [];
    if (!last || nowNs >= last.startNs + last.lengthNs) return;
    const share = (nowNs - last.startNs) / last.lengthNs;
    const reached = Math.floor(share * last.before.length);
    last.before.forEach((before, index) => {
      const offset = last.offset + index;
      if (last.erases) this.bytes[offset] = before | this.someBits(share);
      else if (index >= reached) this.bytes[offset] |= index === reached ? before & this.someBits(0.5) : before;
    });
  }

  someBits(chance) {
    let byte = 0;
    for (let bit = 0; bit < 8; bit++) if (this.random.fraction() < chance) byte |= 1 << bit;
    return byte;
  }
}
