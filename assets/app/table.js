// The board with a strip for each player, a panel for words, and a bar of buttons: the frame of every screen with a board.

/** @import { Position, Seat } from "./api" */
import { Board } from "./board.js";
import { colourOf } from "./checkers.js";
import { el, iconButton, refill, wantsMotion } from "./dom.js";
import { other, SEATS } from "./position.js";
import { t } from "./texts.js";

/**
 * @typedef {object} Strip
 * @property {string} name
 * @property {string} figures
 * @property {string} [aside] What stands at the far end.
 * @property {boolean} isActive
 * @property {() => void} [choose] It makes the strip a button.
 */

/** The least height of the bar, in pixels. */
const BAR_HEIGHT = 44;

export class Table {
  #strips = SEATS.map(() => el("div"));
  panel = el("div", "panel");
  bar = el("div", "bar");

  /** @param {boolean} homeLeft */
  constructor(homeLeft) {
    this.board = new Board(homeLeft);
    const [near, far] = this.#strips;
    const table = el("div", "table", far, this.board.element, near);
    // On a small screen the panel goes on under the bar, so a button says that there is more.
    const end = el("div");
    const more = iconButton("more", "down", t("editor-more"), () =>
      scrollBy({ top: innerHeight / 4, behavior: wantsMotion() ? "smooth" : "auto" }),
    );
    const follow = (/** @type {IntersectionObserverEntry[]} */ entries) =>
      more.classList.toggle("needed", !entries.at(-1)?.isIntersecting);
    new IntersectionObserver(follow, { rootMargin: `0px 0px -${BAR_HEIGHT}px` }).observe(end);
    const beside = el("div", "beside", this.panel, end, el("div", "foot", more, this.bar));
    this.element = el("main", "with-board", table, beside);
  }

  /**
   * @param {Position} position
   * @param {(seat: Seat) => Strip} describe
   */
  showPlayers(position, describe) {
    for (const seat of SEATS) {
      const { name, figures, aside, isActive, choose } = describe(seat);
      const properties = { id: `side-${seat}`, className: isActive ? "strip active" : "strip" };
      const parts = [
        el("i", colourOf(position, seat)),
        el("bdi", {}, name),
        el("span", "figures", figures),
        el("span", "aside", aside),
      ];
      const pressed = { ...properties, ariaPressed: String(isActive), onclick: choose };
      refill(this.#strips[seat], choose ? el("button", pressed, ...parts) : el("div", properties, ...parts));
    }
  }
}

/**
 * What a strip says of the stakes: a seat's points in the match.
 * @type {(score: Position["score"], seat: Seat) => string}
 */
export function scoreOf(score, seat) {
  if (!score) return "";
  const { points, length, crawford } = score;
  const isCrawford = crawford && points[seat] >= points[other(seat)];
  return t(isCrawford ? "editor-points-crawford" : "editor-points", { count: points[seat], length });
}
