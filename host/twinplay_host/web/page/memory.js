// Keeps each console's memory, and the memories that something else has taken the place of.

import { consoles, cupboard, noteSave, outcome, Store } from "./database.js";

// A memory is in hex: a journal, and then any family table. They are stored apart, so that a tab of an earlier release
// sees only the journal: { owner, memory } under the console's name, and the table under that name and " family".
const MEMORIES = "memories";
const JOURNAL_DIGITS = 2 * 4096;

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
    const kept = await consoles.transact(MEMORIES, (store) => this.#get(store));
    return this.#unsaved || String(kept?.memory ?? "");
  }

  async load() {
    await this.#flush();
    const claimed = await consoles.transact(MEMORIES, async (store) => {
      this.#loaded = (await this.#get(store))?.memory ?? "";
      return outcome(this.#put(store, this.#loaded));
    });
    this.#isOwner = claimed !== null;
    return this.#unsaved || this.#loaded;
  }

  /** False if the storage holds one that this window has not seen. @param {string} memory */
  async save(memory) {
    this.#unsaved = memory;
    const isOurs = await consoles.transact(MEMORIES, async (store) => {
      const kept = await this.#get(store);
      if (kept && kept.owner !== this.#owner && kept.memory !== this.#loaded) return false;
      this.#put(store, memory);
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

  /** @param {IDBObjectStore} store */
  async #get(store) {
    const [kept, family] = await Promise.all(
      [this.#name, `${this.#name} family`].map((key) => outcome(store.get(key))),
    );
    return kept && { owner: kept.owner, memory: kept.memory ? `${kept.memory}${family ?? ""}` : "" };
  }

  /** @param {IDBObjectStore} store @param {string} memory */
  #put(store, memory) {
    store.put(memory.slice(JOURNAL_DIGITS), `${this.#name} family`);
    return store.put({ owner: this.#owner, memory: memory.slice(0, JOURNAL_DIGITS) }, this.#name);
  }

  #flush = async () => {
    if (this.#unsaved) await this.save(this.#unsaved);
  };
}
