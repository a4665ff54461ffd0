// The top of a file as a table whose columns have menus, and a menu for every other choice that was inferred.

import { find, make } from "./dom.js";

/** @type {Wishes} */
export const NO_WISHES = { kind: "", columns: "", text: "", encoding: "", separator: "" };

/** @typedef {[value: string, shown: string][]} Options */
/** @type {Record<Kind, Options>} */
const ROLES = {
  quiz: [
    ["question", "Question"],
    ["answer", "Right answer"],
    ["choices", "A choice"],
    ["wrong", "Wrong answer"],
    ["ticks", "Tick if right"],
    ["topic", "Topic"],
    ["difficulty", "Difficulty"],
    ["note", "Note"],
    ["picture", "Picture"],
    ["keep_order", "Don't shuffle"],
    ["", "Not used"],
  ],
  words: [
    ["word", "Word"],
    ["hint", "Hint"],
    ["", "Not used"],
  ],
};
const SHARED_ROLES = ["choices", "wrong", "ticks", "word", ""]; // any other belongs to one column
/** @type {Options} */
const KEYS = [
  ["", "Work it out"],
  ["text", "The choice itself"],
  ["letter", "A letter: A is the first choice"],
  ["from-1", "A number: 1 is the first choice"],
  ["from-0", "A number: 0 is the first choice"],
];
/** @type {Record<string, string>} */
const MARKS = { "": "Work it out", first: "It is always first", star: "A star or a tick", flag: "The file says which" };
/** @type {Options} */
const TEXTS = [
  ["", "Tidy it where that is plainly meant"],
  ["as-typed", "Keep it exactly as typed"],
  ["decode", "Convert codes such as &amp; and <b>"],
];
/** @type {Options} */
const ENCODINGS = [
  ["", "Work it out"],
  ["utf-8", "Any language (UTF-8)"],
  ["cp1252", "Western European"],
  ["cp1250", "Central European"],
  ["cp1257", "Baltic"],
  ["cp1253", "Greek"],
  ["cp1254", "Turkish"],
  ["mac-roman", "Older Mac"],
];
/** @type {Options} */
const SEPARATORS = [
  ["", "Work it out"],
  [",", "Commas"],
  [";", "Semicolons"],
  ["\t", "Tabs"],
  ["|", "Upright bars"],
  [" - ", "A dash"],
  [":", "A colon"],
  ["=", "An equals sign"],
];
const MOST_ROWS_ABOVE_HEADINGS = 12;

/** @param {Reading} reading @param {Wishes} wishes @param {(wishes: Wishes) => unknown} readAgain */
export function showMenus(reading, wishes, readAgain) {
  const { kind, tables } = reading;
  const focused = document.activeElement?.id;
  /** @param {Partial<Wishes>} change */
  const wish = (change) => readAgain({ ...wishes, kind, ...change });
  /** @param {number} index @param {Partial<ShownTable>} change */
  const changeTable = (index, change) => {
    const changed = tables.map((table, at) => (at === index ? { ...table, ...change } : table));
    wish({ columns: changed.map((table, at) => columnsOf(table, at, at === index && "headerLine" in change)).join() });
  };

  const kindMenu = find("#kind", document, HTMLSelectElement);
  kindMenu.value = kind;
  kindMenu.onchange = () => wish({ kind: /** @type {Kind} */ (kindMenu.value), columns: "" });
  showDoubt(reading, (columns) =>
    wish({ columns: [columns.startsWith("sheet=") && wishes.columns, columns].filter(Boolean).join() }),
  );
  find("#tables").hidden = !tables.length;
  find("#tables > div").replaceChildren(...tables.map((table, at) => tableOf(table, at, ROLES[kind], changeTable)));

  const settings = tables.flatMap((table, at) => settingsOf(table, at, kind, changeTable));
  settings.push(
    setting("text", "Text", TEXTS, wishes.text, (text) => wish({ text: /** @type {Wishes["text"]} */ (text) })),
  );
  if (reading.isText) {
    settings.push(
      setting("separator", "Columns are parted by", SEPARATORS, wishes.separator, (separator) =>
        wish({ separator, columns: "" }),
      ),
      setting("encoding", "Alphabet", ENCODINGS, wishes.encoding, (encoding) => wish({ encoding })),
    );
  }
  find("#more-settings div").replaceChildren(...settings);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/** @param {Reading} reading @param {(columns: string) => unknown} choose */
function showDoubt({ unclear, suggestions }, choose) {
  const advice = suggestions.length ? " Click a box only if all its answers are right. Or use the menus." : "";
  find("#doubt").hidden = !unclear;
  find("#unclear").textContent = unclear + advice;
  const buttons = suggestions.map(({ columns, examples }) => {
    const lines = examples.map(([question, answer]) => make("span", "", `${question} `, make("b", "", answer)));
    const button = make("button", "", ...lines);
    button.onclick = () => choose(columns);
    return button;
  });
  find("#suggestions").replaceChildren(...buttons);
}

/** As the importer takes it. With new headings, the columns are worked out afresh.
 * @param {ShownTable} table @param {number} index @param {boolean} isAfresh */
function columnsOf({ letters, roles, headerLine, keys, marked }, index, isAfresh) {
  const named = [...new Set(roles)]
    .filter(Boolean)
    .map((role) => `${role}=${letters.filter((_, column) => roles[column] === role).join("+")}`);
  const header = headerLine !== null && `header=${headerLine}`;
  const rest = named.length ? [...named, header, keys && `keys=${keys}`, marked && `marked=${marked}`] : [];
  return [`sheet=${index + 1}`, ...(isAfresh ? [header] : rest)].filter(Boolean).join();
}

/** @typedef {(index: number, change: Partial<ShownTable>) => void} ChangeTable */

/** @param {ShownTable} table @param {number} index @param {Options} roleOptions @param {ChangeTable} change */
function tableOf({ name, letters, roles, headings, headerLine, rows }, index, roleOptions, change) {
  /** @param {"th" | "td"} tag @param {(Node | string)[]} contents */
  const cells = (tag, contents) =>
    roles.map((role, column) => {
      const cell = make(tag, "", contents[column] ?? "");
      cell.dataset.role = role;
      return cell;
    });
  const menus = letters.map((letter, column) => {
    const select = menu(`role-${index}-${letter}`, roleOptions, roles[column] ?? "", (role) => {
      const others = roles.map((own) => (own === role && !SHARED_ROLES.includes(role) ? "" : own));
      change(index, { roles: others.map((own, at) => (at === column ? role : own)) });
    });
    select.setAttribute("aria-label", `Column ${letter}${headings[column] ? `, ${headings[column]}` : ""}`);
    return select;
  });
  const body = rows.map(({ line, texts }) => make("tr", "", make("th", "", `${line}`), ...cells("td", texts)));
  if (headings.some(Boolean)) {
    body.unshift(
      make("tr", "headings", make(headerLine ? "th" : "td", "", `${headerLine || ""}`), ...cells("td", headings)),
    );
  }
  const head = make("thead", "", make("tr", "", make("th", "", "Row"), ...cells("th", menus)));
  const caption = name ? [make("caption", "", name)] : [];
  return make("div", "scroller", make("table", "", ...caption, head, make("tbody", "", ...body)));
}

/** @param {ShownTable} table @param {number} index @param {Kind} kind @param {ChangeTable} change */
function settingsOf({ name, headerLine, keys, marked, marks }, index, kind, change) {
  const where = name ? `${name}: ` : "";
  const settings = [];
  if (headerLine !== null) {
    /** @type {Options} */
    const lines = Array.from({ length: Math.max(MOST_ROWS_ABOVE_HEADINGS, headerLine) + 1 }, (_, line) => [
      `${line}`,
      line ? `Row ${line}` : "There are none",
    ]);
    settings.push(
      setting(`header-${index}`, `${where}The headings are in`, lines, `${headerLine}`, (line) =>
        change(index, { headerLine: Number(line) }),
      ),
    );
  }
  if (kind === "quiz") {
    /** @type {Options} */
    const markOptions = [...new Set(["", "first", "star", ...marks])].map((mark) => [
      mark,
      MARKS[mark] ?? `It is ${mark}`,
    ]);
    settings.push(
      setting(`keys-${index}`, `${where}The right answer is written as`, KEYS, keys, (value) =>
        change(index, { keys: value }),
      ),
      setting(`marked-${index}`, `${where}Or the right choice is shown by`, markOptions, marked, (value) =>
        change(index, { marked: value }),
      ),
    );
  }
  return settings;
}

/** @param {string} id @param {string} label @param {Options} options @param {string} value @param {(value: string) => unknown} onChange */
function setting(id, label, options, value, onChange) {
  return make("label", "", label, menu(`setting-${id}`, options, value, onChange));
}

/** @param {string} id @param {Options} options @param {string} value @param {(value: string) => unknown} onChange */
function menu(id, options, value, onChange) {
  const select = make("select", "", ...options.map(([each, shown]) => new Option(shown, each)));
  select.id = id;
  select.value = value;
  select.onchange = () => onChange(select.value);
  return select;
}
