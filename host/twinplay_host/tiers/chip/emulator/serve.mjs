// The emulator's process. The first line of JSON on standard input sets up the table; each later one is a request.

import { createInterface } from "node:readline";

import { Table } from "./table.mjs";

console.log = console.warn = () => {}; // rp2350js remarks on registers that it lacks

let table = null;
for await (const line of createInterface({ input: process.stdin })) {
  const { request, ...details } = JSON.parse(line);
  const answer = table ? table[request](details) : void (table = new Table(details));
  process.stdout.write(`${JSON.stringify(answer ?? null)}\n`);
}
