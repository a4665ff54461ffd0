// Shows how a file was read.

import { counted, find, make } from "./dom.js";

const AT_FIRST = 100; // a dictionary's worth of rows would freeze the page

/** @param {Reading} reading */
export function showReading({ kind, name, refusal, unclear, questions, words, skipped, notes }) {
  const found = kind === "quiz" ? counted(questions.length, "question") : counted(words.length, "word");
  const left = skipped.length ? `, ${skipped.length.toLocaleString("en")} skipped` : "";
  const verdict = unclear ? `${name}: one thing to check` : `${name}: ${found}${left}`;
  find("#verdict").textContent = refusal ? `${name} cannot be played yet` : verdict;
  find("#refusal").textContent = refusal;
  fill("#skipped", skipped, ({ line, reason }) => make("li", "", make("b", "", `Row ${line}`), ` ${reason}`));
  fill("#notes", notes, (note) => make("li", "", note));
  fill("#questions", questions, questionItem);
  fill("#words", words, ([word, hint]) => make("li", "", make("b", "", word), hint ? ` ${hint}` : ""));
}

/** @param {Question} question */
function questionItem({ text, choices, answer, category, difficulty, note, borrows }) {
  const cards = choices.map((choice, index) =>
    index === answer ? make("li", "true", choice, make("span", "unseen", " (the answer)")) : make("li", "", choice),
  );
  const remarks = [category, difficulty, note, borrows && "wrong choices borrowed from other answers"]
    .filter(Boolean)
    .join(" · ");
  return make("li", "", make("p", "", text), make("ul", "", ...cards), make("small", "", remarks));
}

/** @template T @param {string} selector @param {T[]} entries @param {(entry: T) => HTMLElement} itemFor */
function fill(selector, entries, itemFor) {
  const section = find(selector);
  const list = find("ul, ol", section);
  const more = make("button", "more");
  const showMore = () => {
    const shown = list.childElementCount;
    list.append(...entries.slice(shown, shown + (shown ? 10 : 1) * AT_FIRST).map(itemFor));
    more.textContent = `Show more (${(entries.length - list.childElementCount).toLocaleString("en")} left)`;
    more.hidden = list.childElementCount === entries.length;
  };
  section.hidden = !entries.length;
  section.querySelector(".more")?.remove();
  list.replaceChildren();
  list.after(more);
  more.onclick = showMore;
  showMore();
}
