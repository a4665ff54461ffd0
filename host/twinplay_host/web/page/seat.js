// Settles which window runs a console. A window that only asks gives way to one that has it; one that insists takes it.

import { announce, listen } from "./windows.js";

const OBJECTION_MS = 150; // a later objection still stands: memory.js keeps the memory safe meanwhile
const RELOAD_MS = 1500; // a window that closes may be coming straight back

export class Seat {
  /** @type {Claim | null} this window's, while nothing has beaten it */
  #claim = null;
  /** @type {Claim["place"] | null} where the console is, if not here */
  elsewhere = null;
  isHeld = false;
  #name;
  #place;
  #onChange;

  /** @param {Name} name @param {Claim["place"]} place @param {() => void} onChange */
  constructor(name, place, onChange) {
    this.#name = name;
    this.#place = place;
    this.#onChange = onChange;
    listen(({ claim, freed }) => {
      if (claim?.name === name) this.#hear(claim);
      if (freed === name) setTimeout(() => this.elsewhere && !this.#claim && this.ask(), RELOAD_MS);
    });
    window.addEventListener("pagehide", () => this.#claim && announce({ freed: name }));
  }

  ask() {
    this.#stake(-Date.now());
  }

  insist() {
    this.#stake(Date.now());
  }

  /** @param {number} rank */
  #stake(rank) {
    const claim = { name: this.#name, rank: rank + Math.random(), place: this.#place };
    this.#claim = claim;
    announce({ claim });
    setTimeout(() => this.#claim === claim && this.#settle(null), OBJECTION_MS);
  }

  /** @param {Claim} rival */
  #hear(rival) {
    if (this.#claim && this.#claim.rank > rival.rank) {
      announce({ claim: this.#claim });
    } else if (this.#claim || rival.rank > 0) {
      this.#claim = null;
      this.#settle(rival.place);
    }
  }

  /** @param {Claim["place"] | null} elsewhere */
  #settle(elsewhere) {
    if (elsewhere === this.elsewhere && this.isHeld === !elsewhere) return;
    this.elsewhere = elsewhere;
    this.isHeld = !elsewhere;
    this.#onChange();
  }
}
