// What stands in the box for pasting a quiz. It outlasts the dialog and the page.

import { everyAddition } from "./additions.js";
import { cupboard, Store } from "./database.js";
import { find } from "./dom.js";

const KEY = "pasted";

export class Draft {
  box = find("#pasted", document, HTMLTextAreaElement);
  #nameBox = find("#pasted-name", document, HTMLInputElement);
  /** @type {Store<{ text: string, name: string, isRead: boolean }>} */
  #store = new Store(cupboard, "drafts");
  #isRead = false;
  #givenName = ""; // to the text in the box, if the user gave it none

  constructor() {
    this.box.oninput = () => this.#keep(false);
    this.#nameBox.oninput = () => this.#keep(this.#isRead);
    this.#store.all().then((kept) => {
      const draft = kept.get(KEY);
      if (!draft || this.box.value) return;
      [this.box.value, this.#nameBox.value, this.#isRead] = [draft.text, draft.name, draft.isRead];
    });
  }

  /** Text that was pasted outside the box is put there too, unless that would lose something. @param {string} text */
  async fileOf(text) {
    const isSame = text === this.box.value && this.#isRead;
    if (text === this.box.value || this.#isRead || !this.box.value.trim()) {
      if (text !== this.box.value && this.#isRead) this.#nameBox.value = ""; // it named the text before
      this.box.value = text;
      this.#keep(true);
    }
    if (!isSame || !this.#givenName) this.#givenName = await freeName();
    return new File([text], `${this.#nameBox.value.trim() || this.#givenName}.txt`);
  }

  /** @param {boolean} isRead */
  #keep(isRead) {
    this.#isRead = isRead;
    this.#store.put(KEY, { text: this.box.value, name: this.#nameBox.value, isRead });
  }
}

async function freeName() {
  const taken = (await everyAddition()).map((each) => each.name);
  let number = 1;
  while (taken.includes(`My list ${number}`)) number++;
  return `My list ${number}`;
}
