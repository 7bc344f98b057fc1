// The checkers on the board. Each stays one element from position to position, so that it can slide to its place.

/** @import { Position, Seat } from "./api" */
/** @import { Centre, Layout } from "./layout.js" */
import { range, svg, wantsMotion } from "./dom.js";
import { checkerShape } from "./drawing.js";
import { slotsOn } from "./layout.js";
import { BAR, CHECKERS, OFF, onBoard, ownPoint, SEATS } from "./position.js";

/** @typedef {{element: SVGGraphicsElement, transform: string}} Checker */

/** How long a checker slides, in milliseconds. */
export const SLIDE_TIME = 240;

/**
 * The class that gives a seat's checkers and dice their colour.
 * @type {(position: Position, seat: Seat) => string}
 */
export const colourOf = (position, seat) => (position.dark === (seat === 0) ? "dark" : "light");

export class Checkers {
  element = svg("g", { "aria-hidden": "true" });
  /**
   * For each seat, the stack on each of its own points.
   * @type {Checker[][][]}
   */
  #stacks = SEATS.map(() => range(OFF, BAR).map(() => []));

  /**
   * @param {Position} position
   * @param {Layout} layout
   * @param {{slides: boolean, hidesEmptySide: boolean}} manner
   */
  show(position, layout, { slides, hidesEmptySide }) {
    for (const seat of SEATS) {
      const left = onBoard(position.sides[seat]);
      const off = hidesEmptySide && left === 0 ? 0 : Math.max(0, CHECKERS - left);
      this.#deal(this.#stacks[seat], [off, ...position.sides[seat].slice(1)]);
      for (const [own, stack] of this.#stacks[seat].entries()) {
        const point = ownPoint(position.game, seat, own);
        for (const [index, checker] of stack.entries()) {
          const { x, y } = layout.centre({ point, seat, slot: index + 1 });
          const isCounted = own !== OFF && index === stack.length - 1 && stack.length > slotsOn(point);
          checker.element.setAttribute("class", `checker ${colourOf(position, seat)}${own === OFF ? " off" : ""}`);
          checker.element.lastElementChild?.replaceChildren(isCounted ? String(stack.length) : "");
          // A checker that has been borne off is seen on edge.
          this.#put(checker, `translate(${x}px, ${y}px) scale(${own === OFF ? "0.5, 0.25" : "1, 1"})`, slides);
        }
      }
    }
  }

  /**
   * Holds the top checker of a stack under the pointer, until the next `show`.
   * @param {Seat} seat
   * @param {number} own The stack's point, in the seat's own numbering.
   * @param {Centre} at
   */
  carry(seat, own, { x, y }) {
    const stack = this.#stacks[seat][own];
    const checker = stack.at(-1);
    if (!checker) return;
    checker.element.lastElementChild?.replaceChildren();
    const left = stack.length - 1;
    stack.at(-2)?.element.lastElementChild?.replaceChildren(left > slotsOn(own) ? String(left) : "");
    this.#put(checker, `translate(${x}px, ${y}px) scale(1.4, 1.4)`, false);
  }

  /**
   * Gives each stack its count of checkers, by taking them from the tops of the stacks that have too many.
   * @param {Checker[][]} stacks
   * @param {number[]} counts
   */
  #deal(stacks, counts) {
    const spare = stacks.flatMap((stack, point) => stack.splice(counts[point]));
    for (const [point, stack] of stacks.entries()) {
      while (stack.length < counts[point]) {
        const checker = spare.shift() ?? { element: checkerShape(), transform: "" };
        stack.push(checker);
        this.element.append(checker.element);
      }
    }
    for (const checker of spare) checker.element.remove();
  }

  /**
   * @param {Checker} checker
   * @param {string} transform
   * @param {boolean} slides
   */
  #put(checker, transform, slides) {
    const { element, transform: before } = checker;
    if (before === transform) return;
    checker.transform = transform;
    element.style.transform = transform;
    // The checker that moves is drawn over the others.
    if (element.nextSibling) this.element.append(element);
    if (slides && before && wantsMotion()) {
      element.animate({ transform: [before, transform] }, { duration: SLIDE_TIME, easing: "ease-in-out" });
    }
  }
}
