// The front of a console: its screen, pad and power switch, and what they say to a screen reader.

import { find, make } from "./dom.js";
import { DARK, Lamps } from "./lights.js";

const KEYS = "123A456B789C*0#D";
/** @type {Record<string, string>} */
const LEGENDS = {
  ...{ 2: "ABC", 3: "DEF", 4: "GHI", 5: "JKL", 6: "MNO", 7: "PQRS", 8: "TUV", 9: "WXYZ" },
  ...{ "*": "back", 0: "help", "#": "OK" },
};
export const TITLES = { a: "Console 1", b: "Console 2" };

export class Face {
  #lamps;
  #canvas;
  #regions = "";
  /** @type {string[]} */
  #lines = [];

  /** @param {Name} name @param {{ press: (input: Input) => void, flipPower: () => void }} controls */
  constructor(name, { press, flipPower }) {
    const root = find(`#console-${name}`);
    root.append(find("#console", document, HTMLTemplateElement).content.cloneNode(true));
    root.hidden = false;
    this.root = root;
    this.screen = find(".screen", root);
    this.#canvas = find("canvas", root, HTMLCanvasElement);
    this.#lamps = new Lamps(root);

    find("h2", root).textContent = TITLES[name];
    for (const part of root.querySelectorAll("[data-label]")) {
      part.setAttribute("aria-label", `${TITLES[name]} ${part.getAttribute("data-label")}`);
    }
    for (const key of KEYS) {
      const button = make("button", "", make("b", "", key), " ", make("small", "", LEGENDS[key] ?? ""));
      button.dataset.keys = key;
      find(".pad", root).append(button);
    }
    find(".power", root).onclick = flipPower;
    root.addEventListener("click", ({ target, clientX, clientY }) => {
      const pressed = target instanceof Element ? target.closest("[data-keys]") : null;
      const keys = pressed?.getAttribute("data-keys");
      if (keys) press(pressed?.closest(".regions") ? { keys, at: this.#onPage(clientX, clientY) } : { keys });
    });
    this.showState("starting");
    this.showLights(DARK);
  }

  /** @param {"starting" | "off" | "stopped" | "secret" | Claim["place"]} state */
  showState(state) {
    this.root.dataset.state = state;
    delete this.root.dataset.view;
    delete this.root.dataset.linked;
    this.root.classList.toggle("secret", state === "secret");
    find(".power", this.root).setAttribute("aria-checked", String(state !== "off"));
    this.#canvas.getContext("2d")?.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    this.#showRegions([]);
    this.#read([]);
  }

  /** @param {Lights} lights */
  showLights(lights) {
    this.#lamps.show(lights);
  }

  /** @param {PageFacts} page @param {ImageData} picture */
  showPage(page, picture) {
    this.#canvas.getContext("2d")?.putImageData(picture, 0, 0);
    Object.assign(this.root.dataset, { state: "on", view: page.view, linked: page.linked });
    this.root.classList.toggle("secret", page.isSecret);
    this.#showRegions(page.regions);
    this.#read(page.lines);
  }

  /** @param {number} x @param {number} y in the window @returns {[number, number]} */
  #onPage(x, y) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    return [
      Math.floor(((x - left) * this.#canvas.width) / width),
      Math.floor(((y - top) * this.#canvas.height) / height),
    ];
  }

  /** A later region lies over an earlier, as in `Page.key_at`. @param {PageFacts["regions"]} regions */
  #showRegions(regions) {
    if (String(regions) === this.#regions) return;
    this.#regions = String(regions);
    const { width, height } = this.#canvas;
    const spots = regions.map(([x, y, across, down, keys]) => {
      const spot = make("i", "");
      const margins = [y / height, 1 - (x + across) / width, 1 - (y + down) / height, x / width];
      spot.style.inset = margins.map((part) => `${100 * part}%`).join(" ");
      spot.dataset.keys = keys;
      return spot;
    });
    find(".regions", this.root).replaceChildren(...spots);
  }

  /** The whole page can be browsed, but only what is new is spoken. @param {string[]} lines */
  #read(lines) {
    const fresh = lines.filter((line) => !this.#lines.includes(line));
    if (!fresh.length && lines.length === this.#lines.length) return;
    this.#lines = lines;
    find(".lines", this.root).replaceChildren(...lines.map((line) => make("p", "", line)));
    find(".news", this.root).textContent = fresh.join("\n");
  }
}
