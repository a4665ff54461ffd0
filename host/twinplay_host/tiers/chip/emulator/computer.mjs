// The computer at the other end of the USB lead. It opens the serial console, and can write blocks of the drive.

import { USBCDC } from "./rp2350js.mjs";

const [INTERFACE, ENDPOINT] = [4, 5]; // kinds of descriptor
const MASS_STORAGE = 8;
const TO_COMPUTER = 0x80;
const BLOCK_BYTES = 512;
const WRITE_BLOCKS = 0x2a;
const TERMINAL_BYTES = 64; // given to rp2350js at a time, which drops what its own queue cannot hold

export class Computer {
  constructor(pico) {
    const usb = pico.chip.usbCtrl;
    this.usb = usb;
    this.serial = new USBCDC(usb);
    this.serial.onSerialData = (bytes) => pico.note("usb", { data: Buffer.from(bytes).toString("base64") });
    this.typed = [];
    this.transfers = []; // yet to be sent to the drive
    this.wanted = 0; // the bytes that the drive is waiting for

    const { onEndpointRead, onEndpointWrite } = usb;
    usb.onEndpointRead = (endpoint, size) => {
      if (endpoint === this.driveEndpoint(0)) this.wanted = size;
      onEndpointRead(endpoint, size);
      this.send();
    };
    usb.onEndpointWrite = (endpoint, bytes) => {
      if (endpoint === this.driveEndpoint(TO_COMPUTER)) pico.note("drive_written", { number: bytes.at(-1) });
      onEndpointWrite(endpoint, bytes);
    };
  }

  type(bytes) {
    this.typed.push(...bytes);
    this.send();
  }

  /** One SCSI write, wrapped as the Bulk-Only Transport has it. Its end is an event, whose number is 0 for success. */
  writeDrive(block, data) {
    const command = Buffer.alloc(31);
    command.write("USBC");
    command.writeUInt32LE(data.length, 8);
    command.set([10, WRITE_BLOCKS], 14);
    command.writeUInt32BE(block, 17);
    command.writeUInt16BE(data.length / BLOCK_BYTES, 22);
    this.transfers.push(command, data);
    this.send();
  }

  send() {
    while (this.typed.length && this.serial.txFIFO.itemCount < TERMINAL_BYTES) {
      this.serial.sendSerialByte(this.typed.shift());
    }
    if (!this.wanted || !this.transfers.length) return;
    const [packet, rest] = [this.transfers[0].subarray(0, this.wanted), this.transfers[0].subarray(this.wanted)];
    this.transfers.splice(0, 1, ...(rest.length ? [rest] : []));
    this.wanted = 0;
    this.usb.endpointReadDone(this.driveEndpoint(0), packet);
  }

  driveEndpoint(direction) {
    const { descriptors } = this.serial;
    let isDrive = false;
    for (let at = 0; at < descriptors.length; at += descriptors[at]) {
      const [kind, address] = [descriptors[at + 1], descriptors[at + 2]];
      if (kind === INTERFACE) isDrive = descriptors[at + 5] === MASS_STORAGE;
      if (kind === ENDPOINT && isDrive && (address & TO_COMPUTER) === direction) return address & ~TO_COMPUTER;
    }
    return null;
  }
}
