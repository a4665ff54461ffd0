// "Your own quiz": takes a file or pasted text to the reader, and then to the consoles or to a download.

import { everyAddition, install, pathOf, rivalOf, shelve, unshelve } from "./additions.js";
import { looksLikeBackup, restoreFile } from "./backup.js";
import { find, offerFile } from "./dom.js";
import { Draft } from "./draft.js";
import { KeptLists } from "./kept.js";
import { showReading } from "./preview.js";
import { decoded, Reader } from "./reader.js";

const LARGEST_FILE_MB = 50;
const GAMES = { quiz: "squares", words: "hangman" };

const dialog = find("#quiz", document, HTMLDialogElement);
const picker = find("#picker", dialog, HTMLInputElement);
const progress = find("progress", dialog, HTMLProgressElement);
const reader = new Reader();
const lists = new KeptLists({ play, save, driveChanged: () => table.reloadDrive() });

/** @type {import("./table.js").Table} */
let table;
/** @type {Draft} */
let draft;
/** @type {File | null} */
let source = null;
/** @type {Addition | null} the source as a console takes it */
let result = null;
/** @type {Addition | null} a reading of the source that this browser did not have before */
let newlyShelved = null;

/** @param {import("./table.js").Table} consoles */
export function offerQuizzes(consoles) {
  table = consoles;
  draft = new Draft();
  find("#open-quiz").onclick = () => (dialog.dataset.step === "reading" ? show("reading") : choose());
  find("#choose-file").onclick = () => picker.click();
  picker.onchange = () => {
    if (picker.files?.[0]) read(picker.files[0]);
    picker.value = "";
  };
  find("#read-pasted").onclick = () => (draft.box.value.trim() ? readText(draft.box.value) : draft.box.focus());
  find("#other-kind").onclick = readAsOtherKind;
  find("#play-it").onclick = find("#play-saved").onclick = () => result && play(result);
  find("#save-it").onclick = () => result && save(result);
  for (const button of dialog.querySelectorAll(".start-again")) button.addEventListener("click", () => choose());

  window.addEventListener("dragover", (event) => event.preventDefault());
  for (const kind of /** @type {const} */ (["drop", "paste"])) {
    window.addEventListener(kind, (event) => {
      const data = event instanceof DragEvent ? event.dataTransfer : event.clipboardData;
      const [text, file] = [data?.getData("text/plain") ?? "", data?.files[0]];
      // Cells copied from a spreadsheet come with a picture of themselves.
      const isText = text.trim() && !(file && (kind === "drop" || !file.type.startsWith("image/")));
      if (isText && event.target instanceof Element && event.target.matches("textarea, input")) return;
      event.preventDefault();
      if (isText) readText(text);
      else if (file) read(file);
    });
  }
}

/** @param {"choosing" | "reading" | "read" | "saved"} step */
function show(step) {
  dialog.dataset.step = step;
  if (!dialog.open) dialog.showModal();
  find(`[data-for="${step}"] h3`, dialog).focus();
  find(".sheet", dialog).scrollTop = 0;
}

/** @param {string} [failure] */
async function choose(failure = "") {
  if (dialog.dataset.step === "reading") reader.stop();
  find("#failure").textContent = failure;
  await lists.show();
  show("choosing");
}

/** @param {string} text */
async function readText(text) {
  read(await draft.fileOf(text));
}

async function readAsOtherKind() {
  if (source) await read(source, dialog.dataset.kind === "quiz" ? "words" : "quiz");
}

/** @param {File} file @param {Kind | ""} [kind] given only when the last reading was of the wrong kind */
async function read(file, kind = "") {
  if (file.size > LARGEST_FILE_MB << 20)
    return choose(`${file.name} is over ${LARGEST_FILE_MB} MB: too big for a quiz.`);
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return choose(`${file.name} could not be opened. If it is a folder, choose a file inside it.`);
  if (looksLikeBackup(buffer)) return restoreFile(file);
  const decks = (await everyAddition()).filter((each) => each.kind === "quiz").flatMap((each) => each.files);
  if (dialog.dataset.step === "reading") reader.stop();
  source = new File([buffer], file.name);
  if (!kind) newlyShelved = null;
  const reading = reader.work({ task: "read", given: [file.name, new Uint8Array(buffer), kind, decks] }, showProgress);
  show("reading");
  await reading.then(present, (error) => choose(error.message));
}

/** @param {number} done @param {string} doing */
function showProgress(done, doing) {
  progress.value = done;
  find("#doing").textContent = doing;
}

/** What can be played is kept at once, so that no way of leaving loses it. @param {Reading} reading */
async function present(reading) {
  const { kind, name, questions, words, refusal } = reading;
  const count = questions.length + words.length;
  const addition = { kind, name, count, files: decoded(reading.files), addedAt: Date.now() };
  result = refusal ? null : addition;
  if (result) {
    if (newlyShelved) await unshelve(newlyShelved);
    newlyShelved = (await shelve(result)) ? result : null;
  }
  const rival = await rivalOf(addition);
  const warnings = [isInMatch() && "ends the match in play", rival && `sets ${rival.name} aside`];
  const warning = warnings.filter(Boolean).join(", and ");
  find("#play-warning").textContent = `It is kept in this browser.${warning && ` Playing it ${warning}.`}`;
  find("#usable").hidden = !result;
  find("#other-kind").textContent = kind === "quiz" ? "Read it as a word list" : "Read it as a quiz";
  dialog.dataset.kind = kind;
  showReading(reading);
  dialog.dataset.step = "read";
  if (dialog.open) show("read");
}

function isInMatch() {
  return table.units.get("a")?.status?.inMatch;
}

/** @param {Addition} addition */
async function play(addition) {
  const wasWarned = dialog.dataset.step === "read";
  if (isInMatch() && !wasWarned && !confirm(`End the match in play, and start ${addition.name}?`)) return;
  await install({ ...addition, addedAt: Date.now() });
  dialog.close();
  table.reloadDrive();
  await table.play(GAMES[addition.kind]);
}

/** @param {Addition} addition */
function save(addition) {
  const [folder = "", name = ""] = pathOf(addition).split("/");
  offerFile(name, addition.files[0]?.[1] ?? new Uint8Array());
  for (const gap of dialog.querySelectorAll("[data-gap]")) {
    gap.textContent = { folder, file: name, name: addition.name }[gap.getAttribute("data-gap") ?? ""] ?? "";
  }
  result = addition;
  dialog.dataset.kind = addition.kind;
  show("saved");
}
