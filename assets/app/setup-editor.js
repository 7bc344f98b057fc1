// Sets up a position by touch. The app's screen and the static editor each arrange its parts in their own way.

/** @import { Game, Position, Seat } from "./api" */
/** @import { Scene } from "./board.js" */
/** @import { Input } from "./gestures.js" */
/** @import { Spot } from "./layout.js" */
/** @import { HouseRules } from "./setup.js" */
/** @import { Table } from "./table.js" */
import { button, el, iconButton, refill, select } from "./dom.js";
import { slotsOn } from "./layout.js";
import { BAR, CHECKERS, holder, OFF, onBoard, ownLabels, ownPoint, pipsOf } from "./position.js";
import { countAfterTap, fitted, freshPosition, withCheckerMoved, withStack } from "./setup.js";
import { stakeOptions, turnOptions } from "./setup-options.js";
import { scoreOf } from "./table.js";
import { t } from "./texts.js";

/**
 * @typedef {object} Draft
 * @property {Position} position
 * @property {Position | null} otherGame The board that was left when the game was switched.
 * @property {Position[]} earlier What undo goes back to.
 * @property {Seat} placing The side whose checkers a tap on an empty point places.
 */

const MAX_UNDONE = 200;

/** @type {(position: Position) => Draft} */
export const draftOf = (position) => ({ position, otherGame: null, earlier: [], placing: 0 });

export class SetupEditor {
  /** The choice of game, the two fresh boards and undo. */
  tools = el("div", "tools");
  turnOptions = el("div");
  stakeOptions = el("div", "stack");

  /**
   * @param {Table} table
   * @param {Draft} draft It is changed in place.
   * @param {HouseRules} rules What a fresh board is played by.
   * @param {() => void} onChange
   */
  constructor(table, draft, rules, onChange) {
    this.table = table;
    this.draft = draft;
    this.rules = rules;
    this.onChange = onChange;
  }

  /**
   * Goes to another position, in a step that can be undone.
   * @param {Position} position
   */
  set(position) {
    const { draft } = this;
    if (JSON.stringify(position) === JSON.stringify(draft.position)) return;
    draft.earlier = [...draft.earlier.slice(1 - MAX_UNDONE), draft.position];
    this.#goTo(position);
  }

  /** @param {Position} position */
  #goTo(position) {
    const { draft } = this;
    if (position.game !== draft.position.game) draft.otherGame = draft.position;
    draft.position = position;
    this.onChange();
  }

  #undo() {
    const position = this.draft.earlier.pop();
    if (position) this.#goTo(position);
  }

  /**
   * Draws the board and the strips.
   * @param {Partial<Scene>} [more]
   */
  drawBoard(more = {}) {
    const { position, placing } = this.draft;
    const labels = ownLabels(position.game);
    this.table.board.show({ position, labels, spokenSeat: placing, isEditing: true, ...more }, this.#input);
    this.table.showPlayers(position, (seat) => {
      const count = onBoard(position.sides[seat]);
      const values = { value: pipsOf(position.sides[seat]), count, last: CHECKERS - count };
      return {
        name: t(seat === 0 ? "editor-me" : "editor-them"),
        figures: t(count > 0 && count < CHECKERS ? "editor-figures-off" : "editor-figures", values),
        aside: scoreOf(position.score && { ...position.score, crawford: false }, seat),
        isActive: seat === placing,
        choose: () => {
          this.draft.placing = seat;
          this.onChange();
        },
      };
    });
  }

  drawControls() {
    const { position, otherGame, earlier } = this.draft;
    /** @type {(game: Game, label: string) => import("./dom.js").Option} */
    const option = (game, label) => ({
      value: game,
      label,
      pick: () => this.set(otherGame?.game === game ? otherGame : freshPosition(game, this.rules)),
    });
    const games = select("game", [option("short", t("editor-short")), option("long", t("editor-long"))], position.game);
    games.ariaLabel = t("editor-game");
    refill(
      this.tools,
      games,
      button("opening", t("editor-opening"), () => this.set(freshPosition(position.game, this.rules))),
      button("empty", t("editor-empty"), () => this.set(freshPosition(position.game, this.rules, true))),
      iconButton("undo", "undo", t("editor-undo"), () => this.#undo(), earlier.length > 0),
    );
    const change = (/** @type {Partial<Position>} */ changes) => this.set(fitted({ ...position, ...changes }));
    refill(this.turnOptions, turnOptions(position, change));
    refill(this.stakeOptions, ...stakeOptions(position, change));
  }

  /**
   * The stack that a spot stands for. A stack is changed in its own colour, whichever side is being placed.
   * @param {Spot} spot
   * @returns {{seat: Seat, own: number, count: number} | undefined}
   */
  #stackAt(spot) {
    const { position, placing } = this.draft;
    if (spot.point === OFF || (spot.point === BAR && position.game === "long")) return undefined;
    const seat = spot.point === BAR ? spot.seat : (holder(position, spot.point) ?? placing);
    const own = ownPoint(position.game, seat, spot.point);
    return { seat, own, count: position.sides[seat][own] };
  }

  /** @type {Input} */
  #input = {
    tap: (spot) => {
      const { position } = this.draft;
      const stack = this.#stackAt(spot);
      const count = stack && countAfterTap(position, stack.seat, spot);
      if (stack && count !== undefined && count !== stack.count) {
        this.set(withStack(position, stack.seat, stack.own, count));
      }
    },
    lift: (spot) => {
      const stack = this.#stackAt(spot);
      const isOnChecker = stack && spot.slot > 0 && spot.slot <= Math.min(stack.count, slotsOn(spot.point));
      return isOnChecker ? stack.seat : undefined;
    },
    drop: (from, to) => {
      const { position } = this.draft;
      const stack = this.#stackAt(from);
      if (!stack) return;
      const target = ownPoint(position.game, stack.seat, to.point);
      const isClosed =
        target === BAR
          ? position.game === "long"
          : target !== OFF && (holder(position, to.point) ?? stack.seat) !== stack.seat;
      if (!isClosed) this.set(withCheckerMoved(position, stack.seat, stack.own, target));
    },
    key: (spot, key) => {
      const stack = this.#stackAt(spot);
      if (!stack) return false;
      /** @type {Record<string, number | undefined>} */
      const steps = { Enter: 1, " ": 1, "+": 1, "=": 1, "-": -1, Backspace: -1, Delete: -stack.count };
      const step = /^\d$/.test(key) ? Number(key) - stack.count : steps[key];
      if (step) this.set(withStack(this.draft.position, stack.seat, stack.own, stack.count + step));
      return step !== undefined;
    },
  };
}
