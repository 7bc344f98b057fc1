// A play as it is being made by hand. The bot has listed every legal step, so a tap is answered with no request.

/** @import { Choice, Legal, Position, Step } from "./api" */
/** @import { Scene } from "./board.js" */
/** @import { Input } from "./gestures.js" */
/** @import { Spot } from "./layout.js" */
import { toast } from "./notices.js";
import { BAR, moved, OFF, ownPoint } from "./position.js";
import { t } from "./texts.js";

export class MoveEntry {
  /**
   * The steps made so far, a list for each tap or drag.
   * @type {Step[][]}
   */
  #gestures = [];
  /**
   * The point whose checker waits to be told where to land.
   * @type {number | null}
   */
  #chosen = null;
  /**
   * The point under the pointer or the keyboard's focus.
   * @type {number | null}
   */
  #pointed = null;
  /** The dice, in the order in which a tap uses them. */
  #dice;

  /**
   * @param {Position} position
   * @param {Legal} legal
   * @param {{change: () => void, confirm: () => void}} listener
   */
  constructor(position, legal, listener) {
    this.position = position;
    this.legal = legal;
    this.listener = listener;
    const [high, low] = position.dice ?? [0, 0];
    this.#dice = high === low ? [high, high, high, high] : [high, low];
  }

  get steps() {
    return this.#gestures.flat();
  }

  get isWhole() {
    return this.#nextSteps().length === 0;
  }

  /** @returns {Choice} */
  get choice() {
    return { kind: "play", moves: this.steps.map(({ from, to }) => [from, to]) };
  }

  undo() {
    this.#gestures.pop();
    this.#chosen = null;
    this.listener.change();
  }

  /** @returns {Required<Pick<Scene, "position" | "throws" | "marks">>} */
  scene() {
    const { steps, isWhole } = this;
    const seat = this.position.turn;
    const unspent = steps.map((step) => step.die);
    const dice = this.#dice.map((value) => {
      const index = unspent.indexOf(value);
      if (index >= 0) unspent.splice(index, 1);
      return { value, isUsed: isWhole || index >= 0 };
    });
    const movable = [...new Set(this.#nextSteps().map((step) => step.from))];
    const chosen = this.#chosen ?? movable.find((point) => point === this.#pointed) ?? null;
    const landings = chosen === null ? [] : [...this.#routesFrom(chosen).keys()];
    return {
      position: moved(this.position, seat, steps),
      throws: [{ seat, dice }],
      marks: { seat, movable, landings, chosen },
    };
  }

  /**
   * The steps that may follow a step, those of the first die first.
   * @param {Step} [last]
   */
  #nextSteps(last = this.steps.at(-1)) {
    return [...this.legal[last?.next ?? 0]].sort((a, b) => this.#dice.indexOf(a.die) - this.#dice.indexOf(b.die));
  }

  /**
   * Each point that a checker can reach, with the fewest steps that take it there.
   * @param {number} from
   */
  #routesFrom(from) {
    /** @type {Map<number, Step[]>} */
    const routes = new Map();
    const waiting = this.#nextSteps().flatMap((step) => (step.from === from ? [[step]] : []));
    for (const route of waiting) {
      const last = route[route.length - 1];
      if (!routes.has(last.to)) routes.set(last.to, route);
      for (const step of this.#nextSteps(last)) if (step.from === last.to) waiting.push([...route, step]);
    }
    return routes;
  }

  /**
   * What a tap on a landing means, if it can mean only one thing: two checkers that make the point or come off
   * together, or else the only checker that can get there.
   * @param {number} to
   */
  #routeTo(to) {
    const single = this.#nextSteps().filter((step) => step.to === to);
    const isOpen = this.scene().position.sides[this.position.turn][to] === 0;
    if (to === OFF || (isOpen && this.position.game === "short")) {
      for (const first of single) {
        const second = this.#nextSteps(first).find((step) => step.to === to);
        if (second) return [first, second];
      }
    }
    const sources = new Set((single.length > 0 ? single : this.#nextSteps()).map((step) => step.from));
    const routes = [...sources].map((from) => this.#routesFrom(from).get(to)).filter((route) => route !== undefined);
    return routes.length === 1 ? routes[0] : undefined;
  }

  /** @param {Step[] | undefined} route */
  #make(route) {
    if (route) this.#gestures.push(route);
    this.#chosen = null;
    this.#pointed = null;
    this.listener.change();
  }

  /** @param {Spot} spot */
  #own(spot) {
    return ownPoint(this.position.game, this.position.turn, spot.point);
  }

  /** @param {number} point */
  #firstStepFrom(point) {
    return this.#nextSteps().find((step) => step.from === point);
  }

  /** @param {Spot} spot */
  #tap(spot) {
    const point = this.#own(spot);
    const step = this.#firstStepFrom(point);
    if (this.#chosen !== null && this.#chosen !== point) this.#make(this.#routesFrom(this.#chosen).get(point));
    else if (step) this.#make([step]);
    // A tap on a checker that cannot move must not bring another checker to it.
    else if (point !== BAR && this.#isOnOwnChecker(spot)) this.#refuse();
    else if (point !== BAR) this.#make(this.#routeTo(point));
  }

  /** Answers a tap on a checker that cannot move. */
  #refuse() {
    if (this.isWhole) return;
    toast(t(this.#firstStepFrom(BAR) ? "page-enter-first" : "page-cannot-move"));
  }

  /** @param {Spot} spot */
  #isOnOwnChecker(spot) {
    const point = this.#own(spot);
    return point !== OFF && this.scene().position.sides[this.position.turn][point] > 0;
  }

  /** @param {Spot} spot */
  #choose(spot) {
    const point = this.#own(spot);
    if (this.#chosen !== null && this.#routesFrom(this.#chosen).has(point)) return this.#tap(spot);
    this.#chosen = this.#firstStepFrom(point) && point !== this.#chosen ? point : null;
    this.listener.change();
  }

  #pressDice() {
    if (this.isWhole) return this.listener.confirm();
    this.#dice.reverse();
    this.listener.change();
  }

  /** @type {Input} */
  input = {
    tap: (spot) => this.#tap(spot),
    lift: (spot) => (this.#firstStepFrom(this.#own(spot)) ? this.position.turn : undefined),
    drop: (from, to) => this.#make(this.#routesFrom(this.#own(from)).get(this.#own(to))),
    hold: (spot) => this.#choose(spot),
    dice: () => this.#pressDice(),
    point: (spot) => {
      const point = spot && this.#firstStepFrom(this.#own(spot)) ? this.#own(spot) : null;
      if (point === this.#pointed) return;
      this.#pointed = point;
      this.listener.change();
    },
    key: (spot, key) => {
      if (key === "Enter") this.#tap(spot);
      else if (key === " ") this.#choose(spot);
      else if (key === "Backspace") this.undo();
      else return false;
      return true;
    },
  };
}
