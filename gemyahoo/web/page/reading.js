// What is there only to be read aloud: the news, a page's text, and the cards.

import { element } from "./page.js";

const cards = element("cards", HTMLTableElement);

/** @param {string} text A new element makes a reader say even the same words again. */
export function say(text) {
  const sentence = Object.assign(document.createElement("p"), { textContent: text });
  element("said", HTMLElement).replaceChildren(sentence);
}

/** @param {string} text */
export function showText(text) {
  element("text", HTMLElement).textContent = text;
}

/** @param {string[][]} rows */
export function showCards([headings = [], ...rows]) {
  cards.hidden = !rows.length;
  fill(cards.createTHead(), [headings], headings.length);
  fill(cards.tBodies[0] ?? cards.createTBody(), rows, headings.length);
}

/**
 * Rows and cells are kept, so that a reader keeps its place.
 * @param {HTMLTableSectionElement} section
 * @param {string[][]} rows
 * @param {number} columns
 */
function fill(section, rows, columns) {
  const scope = section === cards.tHead ? "col" : "row";
  while (section.rows.length > rows.length) section.deleteRow(-1);
  rows.forEach((texts, y) => {
    const row = section.rows[y] ?? section.insertRow();
    while (row.cells.length > texts.length) row.deleteCell(-1);
    texts.forEach((text, x) => {
      const isHeading = scope === "col" || x === 0;
      const cell = row.cells[x] ?? row.appendChild(document.createElement(isHeading ? "th" : "td"));
      if (isHeading) cell.scope = scope;
      cell.colSpan = x ? (columns - 1) / (texts.length - 1) : 1;
      if (cell.textContent !== text) cell.textContent = text;
    });
  });
}
