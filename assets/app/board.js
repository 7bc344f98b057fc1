// The board, which every screen and the static editor share. It draws a scene, and knows none of the rules.

/** @import { Labels, Move, Position, Seat } from "./api" */
/** @import { Input } from "./gestures.js" */
/** @import { Centre, Spot } from "./layout.js" */
import { Checkers, colourOf } from "./checkers.js";
import { el, range, refill, svg, wantsMotion } from "./dom.js";
import { arrowShape, box, caption, circle, DIE_SIZE, dieShape, furniture, outerRows } from "./drawing.js";
import { followKeyboard, followPointer, KEYBOARD_ROWS } from "./gestures.js";
import {
  HALF_WIDTH,
  halfOf,
  Layout,
  MAX_HEIGHT,
  MIN_HEIGHT,
  OUTER_ROW,
  POINT_WIDTH,
  RADIUS,
  SLOTS,
  STRIP,
  TRAY_WIDTH,
  WIDTH,
} from "./layout.js";
import { BAR, CHECKERS, holder, moved, OFF, onBoard, other, ownPoint, SEATS } from "./position.js";
import { t } from "./texts.js";

/** @typedef {{seat: Seat, dice: {value: number, isUsed: boolean}[]}} Throw */
/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {Labels} labels Seat 0's numbers are on the frame, and seat 1's are outside it if they differ.
 * @property {Seat} [spokenSeat] Whose numbers a screen reader says. By default they are seat 0's.
 * @property {Throw[]} [throws] The dice on the board. By default they are the position's own.
 * @property {{seat: Seat, moves: Move[], kind: "made" | "best" | "trail"}} [arrows] A trail leads to the position,
 *   and the other kinds lead from it.
 * @property {{seat: Seat, movable: number[], landings: number[], chosen: number | null}} [marks] In own numbers.
 * @property {boolean} [isEditing]
 */

/** How long the dice tumble, in milliseconds. */
export const ROLL_TIME = 420;

/** @type {(seat: Seat, values: number[], isUsed?: boolean) => Throw} */
export const throwOf = (seat, values, isUsed = false) => ({ seat, dice: values.map((value) => ({ value, isUsed })) });

export class Board {
  /** @type {Input | null} */
  input = null;
  /** @type {Scene | null} */
  #scene = null;
  #checkers = new Checkers();
  /** What the furniture was last drawn for. */
  #furnished = "";
  /** The height that the board has room for, in the units of its SVG. */
  #room = MIN_HEIGHT;
  #layers = { furniture: svg("g"), under: svg("g"), over: svg("g"), places: svg("g"), dice: svg("g"), cube: svg("g") };
  #places = KEYBOARD_ROWS.flatMap(({ seat, points }) =>
    points.map((point) => {
      const id = point === BAR ? `bar${seat}` : point === OFF ? `off${seat}` : `point${point}`;
      const element = svg("rect", { id, class: "place", role: "button", rx: 6, tabindex: point === 6 ? 0 : -1 });
      return { spot: { point, seat, slot: 1 }, element };
    }),
  );

  /** @param {boolean} homeLeft */
  constructor(homeLeft) {
    const { furniture, under, over, places, dice, cube } = this.#layers;
    furniture.ariaHidden = "true";
    over.ariaHidden = "true";
    places.append(...this.#places.map((place) => place.element));
    this.layout = new Layout(MIN_HEIGHT, homeLeft);
    const attributes = { role: "group", "aria-label": t("editor-title") };
    this.surface = svg("svg", attributes, furniture, under, this.#checkers.element, over, places, dice, cube);
    this.element = el("div", "board", this.surface);
    followPointer(this);
    followKeyboard(this, this.#places);
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width === 0) return;
      this.#room = Math.round((WIDTH * contentRect.height) / contentRect.width);
      this.#draw(false);
    }).observe(this.element);
  }

  /**
   * @param {Scene} scene
   * @param {Input | null} [input]
   */
  show(scene, input = null) {
    const slides = scene.position.game === this.#scene?.position.game;
    this.#scene = scene;
    this.input = input;
    this.#draw(slides);
  }

  /** Gives the keyboard's focus to the place that last had it. */
  focus() {
    this.#places.find(({ element }) => element.tabIndex === 0)?.element.focus({ preventScroll: true });
  }

  /** Puts back a checker that was being carried. */
  redraw() {
    if (this.#scene) this.#drawCheckers(this.#scene, true);
  }

  /**
   * @param {Seat} seat
   * @param {number} point
   * @param {Centre} at
   */
  carry(seat, point, at) {
    if (this.#scene) this.#checkers.carry(seat, ownPoint(this.#scene.position.game, seat, point), at);
  }

  /**
   * Makes a seat's dice tumble onto the board.
   * @param {Seat} seat
   */
  roll(seat) {
    if (!wantsMotion()) return;
    for (const [index, die] of this.#layers.dice.querySelectorAll(`.seat${seat} .die`).entries()) {
      const from = `translate(${40 - 70 * index}px, ${seat === 0 ? 150 : -150}px) rotate(${300 + 140 * index}deg)`;
      const frames = { transform: [from, "translate(0, 0) rotate(0deg)"], opacity: [0, 1, 1] };
      die.animate(frames, { duration: ROLL_TIME, easing: "cubic-bezier(0.2, 0.8, 0.3, 1)" });
    }
  }

  /** @param {boolean} slides */
  #draw(slides) {
    const scene = this.#scene;
    if (!scene) return;
    const { position } = scene;
    this.element.className = `board ${position.game}${this.input ? " live" : ""}`;
    this.#furnish(scene);
    this.#drawCheckers(scene, slides);
    this.#layers.under.replaceChildren(...this.#landings(scene));
    this.#layers.over.replaceChildren(...this.#rings(scene), ...this.#editingMarks(scene), ...this.#arrows(scene));
    const throws = scene.throws ?? (position.dice ? [throwOf(position.turn, position.dice)] : []);
    refill(this.#layers.dice, ...throws.map((thrown) => this.#dice(position, thrown)));
    refill(this.#layers.cube, this.#cube(position));
    for (const { spot, element } of this.#places) element.setAttribute("aria-label", describe(scene, spot));
  }

  /**
   * @param {Scene} scene
   * @param {boolean} slides
   */
  #drawCheckers({ position, isEditing }, slides) {
    this.#checkers.show(position, this.layout, { slides, hidesEmptySide: Boolean(isEditing) });
  }

  /** @param {Scene} scene */
  #furnish({ position, labels }) {
    const hasOuterRows = labels[0].some((label, index) => label !== labels[1][index]);
    const margin = hasOuterRows ? OUTER_ROW : 0;
    // The points grow longer where there is room, which makes them easier to hit.
    const height = Math.min(MAX_HEIGHT, Math.max(MIN_HEIGHT, this.#room - 2 * margin));
    const colour = colourOf(position, 1);
    const wanted = `${height} ${labels} ${colour}`;
    if (wanted === this.#furnished) return;
    this.#furnished = wanted;
    const layout = new Layout(height, this.layout.homeLeft);
    this.layout = layout;
    this.surface.setAttribute("viewBox", `0 ${-margin} ${WIDTH} ${height + 2 * margin}`);
    const outer = hasOuterRows && outerRows(layout, labels[1], colour);
    refill(this.#layers.furniture, ...furniture(layout, labels[0]), outer);
    for (const { spot, element } of this.#places) {
      const width = spot.point === OFF ? TRAY_WIDTH : POINT_WIDTH;
      const frame = { x: layout.x(spot.point) - width / 2, y: spot.seat === 0 ? layout.middle : 0, width };
      for (const [name, value] of Object.entries({ ...frame, height: layout.middle })) {
        element.setAttribute(name, String(value));
      }
    }
  }

  /**
   * The centre of the top checker of a stack, or of the place so many `above` it.
   * @param {Position} position
   * @param {Seat} seat
   * @param {number} own
   */
  #top(position, seat, own, above = 0) {
    const side = position.sides[seat];
    const count = own === OFF ? CHECKERS - onBoard(side) : side[own];
    return this.layout.centre({ point: ownPoint(position.game, seat, own), seat, slot: Math.max(1, count + above) });
  }

  /** @param {Scene} scene */
  #landings({ position, marks }) {
    const { layout } = this;
    if (!marks) return [];
    return marks.landings.map((own) => {
      const point = ownPoint(position.game, marks.seat, own);
      const length = layout.middle - STRIP - 6;
      const y = layout.y(point === OFF ? marks.seat : halfOf(point), STRIP + length / 2);
      return box("landing", { x: layout.x(point), y }, point === OFF ? TRAY_WIDTH : POINT_WIDTH, length, 6);
    });
  }

  /** @param {Scene} scene */
  #rings({ position, marks }) {
    if (!marks) return [];
    const { seat, movable, landings, chosen } = marks;
    const sources = chosen === null ? movable : [chosen];
    const targets = landings.filter((own) => own !== OFF);
    return [
      ...sources.map((own) => circle("movable", this.#top(position, seat, own), RADIUS)),
      ...targets.map((own) => circle("target", this.#top(position, seat, own, 1), RADIUS - 4)),
    ];
  }

  /**
   * The bar's name, and a plus above each stack that has filled its point.
   * @param {Scene} scene
   */
  #editingMarks({ position, isEditing }) {
    const { layout } = this;
    if (!isEditing) return [];
    const pluses = range(1, 24).flatMap((point) => {
      const seat = holder(position, point);
      const count = seat === undefined ? 0 : position.sides[seat][ownPoint(position.game, seat, point)];
      if (count < SLOTS || count >= CHECKERS) return [];
      const centre = { x: layout.x(point), y: layout.y(halfOf(point), STRIP + 2 * RADIUS * SLOTS + 15) };
      return [circle("plus", centre, 13), caption("number", centre, "+")];
    });
    const names = SEATS.map((seat) =>
      caption("number small", { x: layout.x(BAR), y: layout.y(seat, STRIP / 2) }, t("editor-bar")),
    );
    return position.game === "short" ? [...pluses, ...names] : pluses;
  }

  /** @param {Scene} scene */
  #arrows({ position, arrows }) {
    if (!arrows) return [];
    const { seat, moves, kind } = arrows;
    let before = kind === "trail" ? moved(position, seat, moves, -1) : position;
    return moves.map((move) => {
      const from = this.#top(before, seat, move.from);
      before = moved(before, seat, [move]);
      return arrowShape(kind, from, this.#top(before, seat, move.to));
    });
  }

  /**
   * @param {Position} position
   * @param {Throw} thrown
   */
  #dice(position, { seat, dice }) {
    const centre = { x: this.layout.half((seat === 0) !== this.layout.homeLeft), y: this.layout.middle };
    const shapes = dice.map(({ value, isUsed }, index) => {
      const x = centre.x + (index - (dice.length - 1) / 2) * (DIE_SIZE + 12);
      return dieShape(`${colourOf(position, seat)}${isUsed ? " used" : ""}`, { x, y: centre.y }, value);
    });
    const label = t("editor-dice-shown", { value: dice.map((die) => die.value).join(", ") });
    const group = svg("g", { class: `seat${seat}`, role: "img", "aria-label": label }, ...shapes);
    const press = seat === position.turn ? this.input?.dice : undefined;
    if (press) group.prepend(box("place", centre, dice.length > 2 ? HALF_WIDTH - 30 : 160, DIE_SIZE + 8, 12));
    return pressable(group, "board-dice", press);
  }

  /** @param {Position} position */
  #cube({ cube, doubled, hasCube, turn, score }) {
    const { layout } = this;
    if ((!hasCube && cube.value === 1) || score?.crawford) return null;
    const value = doubled ? 2 * cube.value : cube.value;
    const size = doubled ? 56 : 40;
    const onBar = { x: layout.x(BAR), y: cube.owner === null ? layout.middle : layout.y(cube.owner, STRIP + 26) };
    const centre = doubled ? { x: layout.half((other(turn) === 0) !== layout.homeLeft), y: layout.middle } : onBar;
    const className = `cube${doubled ? " offered" : ""}${value > 64 ? " small" : ""}`;
    const attributes = { class: className, role: "img", "aria-label": t("editor-cube-shown", { value }) };
    return svg("g", attributes, box("rim", centre, size, size, 8), caption("count", centre, value));
  }
}

/**
 * Makes a shape a button, if there is something for it to do.
 * @type {(shape: SVGElement, id: string, press: (() => void) | undefined) => SVGElement}
 */
function pressable(shape, id, press) {
  if (!press) return shape;
  shape.classList.add("pressable");
  shape.setAttribute("role", "button");
  return Object.assign(shape, {
    id,
    tabIndex: 0,
    onclick: press,
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      press();
    },
  });
}

/**
 * What a screen reader says of a spot.
 * @type {(scene: Scene, spot: Spot) => string}
 */
function describe({ position, labels, spokenSeat = 0 }, spot) {
  const isPoint = spot.point !== BAR && spot.point !== OFF;
  const seat = isPoint ? holder(position, spot.point) : spot.seat;
  const point = isPoint ? labels[spokenSeat][spot.point - 1] : t(spot.point === BAR ? "editor-bar" : "editor-tray");
  if (seat === undefined) return t("editor-place-empty", { point });
  const side = position.sides[seat];
  const count = spot.point === OFF ? CHECKERS - onBoard(side) : side[ownPoint(position.game, seat, spot.point)];
  return t(colourOf(position, seat) === "dark" ? "editor-place-dark" : "editor-place-light", { point, count });
}
