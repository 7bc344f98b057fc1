// The engine's view of a position, as tables: the best plays, or the cube decision.

/** @import { Analysis } from "./api" */
import { button, el } from "./dom.js";
import { tableOf } from "./rich-text.js";
import { decimal, percent, t } from "./texts.js";

/** The plays that are listed. Any other can be tried by hand. */
const LISTED_PLAYS = 5;

/**
 * A tap on a play shows it on the board, and the play that is shown has a button for its reasons.
 * @type {(plays: Analysis["plays"], shown: number, show: (index: number) => void, explain: () => void) => HTMLElement}
 */
export function playList(plays, shown, show, explain) {
  const rows = plays.slice(0, LISTED_PLAYS).map(({ name, loss, equity }, index) => {
    const figure = el("span", index === 0 ? "" : "hint", decimal(index === 0 ? equity : -loss, 3, "exceptZero"));
    const properties = { className: "spread", ariaPressed: String(index === shown) };
    const row = button(`play-${index}`, el("span", {}, name), () => show(index), properties);
    row.append(figure);
    const hasReasons = index === shown && plays.length > 1;
    return el("div", "buttons", row, hasReasons && button("why", t("page-why"), explain));
  });
  return el("div", "plays", ...rows);
}

/** @type {(cube: NonNullable<Analysis["cube"]>) => HTMLElement} */
export function cubeTable({ noDouble, doubleTake }) {
  const equity = (/** @type {number} */ value) => decimal(value, 3, "exceptZero");
  return tableOf([
    [t("page-no-double"), equity(noDouble)],
    [t("page-double-take"), equity(doubleTake)],
    [t("page-double-pass"), equity(1)],
  ]);
}

/** @type {(chances: NonNullable<Analysis["chances"]>) => string} */
export const chancesLine = ({ win, gammon, loseGammon }) =>
  t("page-chances", { value: percent(win, 1), mine: percent(gammon, 0), theirs: percent(loseGammon, 0) });
