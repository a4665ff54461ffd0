// Finds and makes elements. Text only ever goes into the page as text.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector @param {ParentNode} [within] @param {new () => T} [kind]
 * @returns {T}
 */
export function find(selector, within = document, kind = undefined) {
  const found = within.querySelector(selector);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`the page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {string} className @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** @param {number} count @param {string} thing */
export function counted(count, thing) {
  return `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;
}

/** Shows a notice until it is closed, or another takes its place. @param {string} text */
export function tell(text) {
  find("#notice-text").textContent = text;
  find("#notice").classList.toggle("shown", Boolean(text));
}

/** Takes that notice down, if it is still the one on show. @param {string} text */
export function untell(text) {
  if (find("#notice-text").textContent === text) tell("");
}

/** @param {string} text @param {string} label in full, for a screen reader @param {() => void} action */
export function makeButton(text, label, action) {
  const button = make("button", "", text);
  button.setAttribute("aria-label", label);
  button.onclick = action;
  return button;
}

/** @param {number} time */
export function dated(time) {
  return new Date(time).toLocaleString("en-GB", { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
}

/** As a download. @param {string} name @param {Bytes} data */
export function offerFile(name, data) {
  const link = make("a", "");
  link.href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}
