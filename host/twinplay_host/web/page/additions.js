// Keeps the user's quizzes and word lists. Each is on the consoles' drive, or else on a shelf: one that has not been
// played yet, has given up its place, or has been removed. Only `deleteRemoved` ever loses one.

import { consoles, cupboard, Store } from "./database.js";

/** @type {Store<Addition>} by path */
const drive = new Store(consoles, "additions");
/** @type {Store<Addition>} by `idOf` */
const shelf = new Store(cupboard, "shelf");

/** Oldest first. */
export async function onDrive() {
  return inOrder((await drive.all()).values());
}

/** Oldest first, with those that have been removed. */
export async function onShelf() {
  const installed = (await onDrive()).map(idOf);
  return inOrder((await shelf.all()).values()).filter((each) => !installed.includes(idOf(each)));
}

/** Oldest first. */
export async function everyAddition() {
  return inOrder([...(await onDrive()), ...(await onShelf())]);
}

/** @param {Addition} addition */
export function pathOf(addition) {
  return addition.files[0]?.[0] ?? "";
}

/** The other addition that has this one's place on the drive. @param {Addition} addition */
export async function rivalOf(addition) {
  const rival = (await drive.all()).get(pathOf(addition));
  return rival && idOf(rival) !== idOf(addition) ? rival : null;
}

/** Says whether it is new to this browser. @param {Addition} addition */
export async function shelve(addition) {
  const isNew = !(await everyAddition()).some((each) => idOf(each) === idOf(addition));
  await shelf.put(idOf(addition), { ...addition, isRemoved: false });
  return isNew;
}

/** For one that `shelve` has just been given, and that turns out to be a misreading. @param {Addition} addition */
export async function unshelve(addition) {
  await shelf.put(idOf(addition), null);
}

/** Any copy on the shelf stays, unlisted, in case this cannot be saved. @param {Addition} addition */
export async function install(addition) {
  const rival = await rivalOf(addition);
  if (rival) await shelf.put(idOf(rival), { ...rival, isRemoved: rival.name === addition.name });
  const { isRemoved: _, ...installed } = addition;
  await drive.put(pathOf(addition), installed);
}

/** @param {Addition} addition */
export async function remove(addition) {
  await shelf.put(idOf(addition), { ...addition, isRemoved: true });
  if (!(await rivalOf(addition))) await drive.put(pathOf(addition), null);
}

/** @param {Addition} addition */
export async function putBack(addition) {
  await shelve(addition);
  if (!(await rivalOf(addition))) await install(addition);
}

export async function deleteRemoved() {
  for (const [id, each] of await shelf.all()) if (each.isRemoved) await shelf.put(id, null);
}

/** @param {Iterable<Addition>} additions */
function inOrder(additions) {
  return [...additions].sort((one, other) => one.addedAt - other.addedAt);
}

/** The same for two readings of one file. Both kinds of file open with a checksum of all that they hold. @param {Addition} addition */
function idOf(addition) {
  return `${pathOf(addition)} ${addition.name} ${addition.files[0]?.[1].subarray(0, 48).join()}`;
}
