// The piezos, through the speakers.

import { cupboard, Store } from "./database.js";
import { announce, listen } from "./windows.js";

const MUTED = "muted";
const LOUDNESS = 0.04;
const FADE_S = 0.003; // a tone that stops dead clicks

/** @type {AudioContext | null} a browser allows none until the user has done something */
let audio = null;
let isMuted = false;
/** @type {Store<boolean>} */
const preferences = new Store(cupboard, "preferences");

for (const gesture of ["click", "keydown"]) {
  window.addEventListener(gesture, wake, { capture: true });
}

function wake() {
  if (isMuted || !("AudioContext" in globalThis)) return;
  audio ??= new AudioContext();
  audio.resume();
}

/** The switch is one for all the site's windows, and is remembered. @param {HTMLElement} button */
export function wireSoundSwitch(button) {
  /** @param {boolean} muted */
  const mute = (muted) => {
    isMuted = muted;
    button.setAttribute("aria-checked", String(!muted));
    if (muted) audio?.suspend();
    else if (audio) wake();
  };
  button.onclick = async () => {
    mute(!isMuted);
    announce({ isMuted });
    await preferences.put(MUTED, isMuted);
  };
  listen((news) => news.isMuted !== undefined && mute(news.isMuted));
  preferences.all().then((kept) => kept.get(MUTED) && mute(true));
}

export class Piezo {
  /** @type {{ wave: OscillatorNode, level: GainNode } | null} */
  #voice = null;
  #hertz = 0;

  /** @param {number} hertz */
  sound(hertz) {
    if (!audio || hertz === this.#hertz) return;
    this.#hertz = hertz;
    const now = audio.currentTime;
    this.#voice?.level.gain.setTargetAtTime(0, now, FADE_S);
    this.#voice?.wave.stop(now + 10 * FADE_S);
    this.#voice = null;
    if (!hertz || isMuted) return;
    const wave = new OscillatorNode(audio, { type: "square", frequency: hertz });
    const level = new GainNode(audio, { gain: LOUDNESS });
    wave.connect(level).connect(audio.destination);
    wave.start();
    this.#voice = { wave, level };
  }
}
