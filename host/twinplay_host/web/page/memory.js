// Keeps each console's memory, and the memories that something else has taken the place of.

import { consoles, cupboard, noteSave, outcome, Store } from "./database.js";

const MEMORIES = "memories"; // { owner, memory } by console; a memory is in hex

/** @type {Store<Belongings>} by the time at which they were put aside */
export const earlier = new Store(cupboard, "earlier");

/** One console's memory. It is never saved over another window's changes, so two can never mix their moves. */
export class Memory {
  #name;
  #owner = Math.random();
  #isOwner = false;
  #loaded = "";
  #unsaved = "";

  /** @param {Name} name */
  constructor(name) {
    this.#name = name;
  }

  /** Without taking it from the window that runs its console. */
  async read() {
    const kept = await consoles.transact(MEMORIES, (store) => outcome(store.get(this.#name)));
    return this.#unsaved || String(kept?.memory ?? "");
  }

  async load() {
    await this.#flush();
    const claimed = await consoles.transact(MEMORIES, async (store) => {
      this.#loaded = String((await outcome(store.get(this.#name)))?.memory ?? "");
      return outcome(store.put({ owner: this.#owner, memory: this.#loaded }, this.#name));
    });
    this.#isOwner = claimed !== null;
    return this.#unsaved || this.#loaded;
  }

  /** False if the storage holds one that this window has not seen. @param {string} memory */
  async save(memory) {
    this.#unsaved = memory;
    const isOurs = await consoles.transact(MEMORIES, async (store) => {
      const kept = await outcome(store.get(this.#name));
      if (kept && kept.owner !== this.#owner && kept.memory !== this.#loaded) return false;
      store.put({ owner: this.#owner, memory }, this.#name);
      return true;
    });
    if (isOurs === false && !this.#isOwner) {
      // The storage could not be read at the start. What it held goes on, and what was played meanwhile is kept too.
      await earlier.put(String(Date.now()), { memories: { [this.#name]: memory }, drive: [], shelf: [] });
    }
    if (isOurs) [this.#isOwner, this.#loaded] = [true, memory];
    if (isOurs !== null && this.#unsaved === memory) this.#unsaved = "";
    noteSave(isOurs !== null, this.#flush);
    return isOurs !== false;
  }

  /** Another window has the console now, and what it saves will be newer. */
  disown() {
    this.#unsaved = "";
  }

  #flush = async () => {
    if (this.#unsaved) await this.save(this.#unsaved);
  };
}
