// Shows the bot's own sentences, which come as paragraphs of styled spans and tables.

/** @import { Part, Text } from "./api" */
import { el } from "./dom.js";

/** @type {(rows: string[][]) => HTMLElement} */
export const tableOf = (rows) =>
  el("table", {}, ...rows.map((row) => el("tr", {}, ...row.map((cell) => el("td", {}, cell)))));

/** @type {(part: Part) => HTMLElement} */
function partOf(part) {
  if ("table" in part) return tableOf(part.table);
  const styles = /** @type {const} */ (["bold", "italic", "code"]).filter((style) => part[style]);
  return el("span", styles.join(" "), part.text);
}

/** @type {(text: Text) => HTMLElement} */
export const richText = (text) => el("div", "text", ...text.map((parts) => el("div", {}, ...parts.map(partOf))));

/** @type {(parts: Part[]) => string[]} */
const linesOf = (parts) =>
  parts
    .map((part) => ("text" in part ? part.text : ""))
    .join("")
    .split("\n");

/** @type {(text: Text) => string} */
export const firstLine = (text) => linesOf(text[0] ?? [])[0];

/**
 * A paragraph of plain lines, with the last line first.
 * @type {(parts: Part[]) => Part[]}
 */
export const linesReversed = (parts) => [{ text: linesOf(parts).reverse().join("\n") }];

/**
 * A text less its first line, for a screen that has shown that line as its heading.
 * @type {(text: Text) => Text}
 */
export function afterFirstLine([first = [], ...rest]) {
  const index = first.findIndex((part) => "text" in part && part.text.includes("\n"));
  const part = first[index];
  if (!part || !("text" in part)) return rest;
  return [[{ ...part, text: part.text.slice(part.text.indexOf("\n") + 1) }, ...first.slice(index + 1)], ...rest];
}
