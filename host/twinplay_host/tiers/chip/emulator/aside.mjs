// Questions put to a Pico aside: it runs on alone until it has answered, and is then put back as it was.
// Asking therefore costs the firmware no time and no heap, and changes nothing that is being measured.

import { NOWHERE } from "./pico.mjs";
import { Snapshot } from "./snapshot.mjs";

const STEP_NS = 1e6;

function aside(pico, work) {
  const { hooks, flash } = pico;
  const snapshot = new Snapshot(pico, [hooks, flash, flash.bytes.buffer]);
  const writes = flash.writes.length;
  try {
    return work();
  } finally {
    flash.undo(writes);
    snapshot.restore();
  }
}

/** Run until `isLast` accepts an event, and stop there. False if none comes in time, or the chip resets. */
function runToEvent(pico, patienceUs, isLast) {
  const { processor, chip } = pico;
  const endNs = chip.clock.nanos + 1000 * patienceUs;
  let arrived = false;
  pico.onEvent = (event) => {
    if (!arrived && isLast(event)) {
      arrived = true;
      processor.halt();
    }
    return arrived;
  };
  while (!arrived && !pico.resetDue && chip.clock.nanos < endNs) processor.runUntil(chip.clock.nanos + STEP_NS);
  return arrived;
}

/** Type on the USB console. Gives the first `line` with `mark`, all that was `printed`, and each kind's first event. */
export function ask(pico, text, mark, patienceUs) {
  return aside(pico, () => {
    const printed = [];
    const firstUs = {};
    let line = null;
    pico.computer.type(Buffer.from(text));
    runToEvent(pico, patienceUs, ({ kind, data, us }) => {
      firstUs[kind] ??= us;
      if (kind !== "usb") return false;
      printed.push(Buffer.from(data, "base64"));
      const lines = Buffer.concat(printed).toString().split("\n").slice(0, -1);
      line = lines.find((each) => each.includes(mark)) ?? null;
      return line !== null;
    });
    return { line, firstUs, printed: Buffer.concat(printed).toString() };
  });
}

/** At the next `watch`, call C functions that take no arguments, in order. Gives their results, or null. */
export function callAt(pico, watch, addresses, patienceUs) {
  return aside(pico, () => {
    if (!runToEvent(pico, patienceUs, ({ kind }) => kind === watch)) return null;
    const { regs } = pico.chip.armCore0;
    const results = [];
    regs.primask = 1;
    for (const address of addresses) {
      [regs.pc, regs.lr] = [address, NOWHERE | 1];
      if (!runToEvent(pico, patienceUs, ({ kind }) => kind === "returned")) return null;
      results.push(regs.r[0]);
    }
    return results;
  });
}
