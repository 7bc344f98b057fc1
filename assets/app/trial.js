// Trying a choice by hand, and seeing what it costs and why. Exploring and reviewing both lend their board to it.

/** @import { Choice, Grade, Labels, Legal, Position, Trial as Verdict } from "./api" */
/** @import { Child } from "./dom.js" */
/** @import { Table } from "./table.js" */
import { call } from "./calls.js";
import { button, el, iconButton, refill } from "./dom.js";
import { MoveEntry } from "./move-entry.js";
import { report } from "./notices.js";
import { other, pipsOf } from "./position.js";
import { richText } from "./rich-text.js";
import { scoreOf } from "./table.js";
import { decimal, t } from "./texts.js";

/**
 * @typedef {object} Task
 * @property {Position} position
 * @property {Labels} labels
 * @property {Legal | null} legal Null for a cube decision.
 * @property {[string, string]} names
 * @property {() => void} leave
 * @property {(after: Position) => void} [goOn] It offers to go on to the position after the choice.
 */

/**
 * How good a choice is, with what it loses.
 * @type {(grade: Grade, loss: number) => HTMLElement}
 */
export function gradeLabel(grade, loss) {
  const keys = { best: "page-best", fine: "page-fine", error: "page-error", blunder: "page-blunder" };
  return el("b", grade, t(keys[grade], { value: decimal(loss, 3) }));
}

/**
 * Fills the strips for a position that is only looked at.
 * @type {(table: Table, position: Position, names: [string, string]) => void}
 */
export function showNames(table, position, names) {
  table.showPlayers(position, (seat) => ({
    name: names[seat],
    figures: t("page-pips", { value: pipsOf(position.sides[seat]) }),
    aside: scoreOf(position.score, seat),
    isActive: seat === (position.doubled ? other(position.turn) : position.turn),
  }));
}

export class Trial {
  /** @type {MoveEntry | null} */
  #entry = null;
  #isLeft = false;

  /**
   * @param {Table} table
   * @param {Task} task
   */
  constructor(table, task) {
    this.table = table;
    this.task = task;
  }

  /** Asks the person for a choice. */
  ask() {
    const { position, legal } = this.task;
    const listener = { change: () => this.#drawQuestion(), confirm: () => this.#confirm() };
    this.#entry = legal && new MoveEntry(position, legal, listener);
    const question = legal ? t("page-try-play") : t(position.doubled ? "page-try-answer" : "page-try-cube");
    refill(this.table.panel, el("p", "bold", question), legal && el("p", "hint", t("page-how-to-move")));
    this.#drawQuestion();
    scrollTo(0, 0);
  }

  /** @param {Choice} choice */
  async judge(choice) {
    const { element } = this.table;
    if (element.ariaBusy === "true") return;
    element.ariaBusy = "true";
    try {
      const verdict = await call("try", { position: this.task.position, choice });
      if (!this.#isLeft) this.#drawVerdict(verdict, false);
    } catch (error) {
      report(error);
    }
    element.ariaBusy = "false";
  }

  #confirm() {
    if (this.#entry) this.judge(this.#entry.choice);
  }

  /** @param {Child[]} buttons */
  #fillBar(...buttons) {
    const leave = () => {
      this.#isLeft = true;
      this.task.leave();
    };
    refill(this.table.bar, el("div", "buttons", iconButton("leave", "close", t("page-close"), leave), ...buttons));
  }

  #drawQuestion() {
    const { position, labels, names } = this.task;
    const entry = this.#entry;
    const scene = { position, labels, spokenSeat: position.turn, ...entry?.scene() };
    this.table.board.show(scene, entry?.input);
    showNames(this.table, scene.position, names);
    /** @type {(kind: Exclude<Choice["kind"], "play">, label: string) => Child} */
    const cubeButton = (kind, label) => button(kind, label, () => this.judge({ kind }));
    if (entry) {
      this.#fillBar(
        iconButton("undo", "undo", t("editor-undo"), () => entry.undo(), entry.steps.length > 0),
        button("done", t("page-check"), () => this.#confirm(), { className: "primary", disabled: !entry.isWhole }),
      );
    } else if (position.doubled) {
      const beaver = position.beavers && cubeButton("beaver", t("page-beaver"));
      this.#fillBar(cubeButton("pass", t("page-pass")), beaver, cubeButton("take", t("page-take")));
    } else {
      this.#fillBar(cubeButton("roll", t("page-no-double")), cubeButton("double", t("page-double")));
    }
  }

  /**
   * @param {Verdict} verdict
   * @param {boolean} showsBest
   */
  #drawVerdict(verdict, showsBest) {
    const { position, labels, names, goOn } = this.task;
    const { made, best, grade, loss, after, text } = verdict;
    const { moves } = showsBest ? best : made;
    const kind = showsBest || grade === "best" ? "best" : "made";
    this.table.board.show({
      position,
      labels,
      spokenSeat: position.turn,
      arrows: { seat: position.turn, moves, kind },
    });
    showNames(this.table, position, names);
    const headline = el(
      "p",
      { id: "verdict", className: "spread", role: "status" },
      made.name,
      gradeLabel(grade, loss),
    );
    refill(this.table.panel, headline, richText(text));
    const flip = () => this.#drawVerdict(verdict, !showsBest);
    this.#fillBar(
      grade !== "best" &&
        best.moves.length > 0 &&
        button("best", t("page-show-best"), flip, { ariaPressed: `${showsBest}` }),
      button("again", t("page-again"), () => this.ask(), { className: goOn && after ? "" : "primary" }),
      goOn && after && button("go", t("page-go-on"), () => goOn(after), { className: "primary" }),
    );
    scrollTo(0, 0);
  }
}
