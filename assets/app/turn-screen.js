// One turn of a review, with the ways to the turns and the mistakes around it.

/** @import { ReviewId, Turn, TurnDetails } from "./api" */
/** @import { App } from "./main.js" */
/** @import { Reading } from "./review-reading.js" */
import { call, pause } from "./calls.js";
import { chart } from "./chart.js";
import { button, el, iconButton, refill } from "./dom.js";
import { report } from "./notices.js";
import { deedOf, readingOf } from "./review-reading.js";
import { afterFirstLine, richText } from "./rich-text.js";
import { Table } from "./table.js";
import { decimal, t } from "./texts.js";
import { gradeLabel, showNames, Trial } from "./trial.js";

/** How long a turn must stay on the screen before its details are asked for, in milliseconds. */
const SETTLING_TIME = 80;

/** @type {(app: App, id: ReviewId, index: number) => Promise<HTMLElement>} */
export async function turnScreen(app, id, index) {
  const reading = await readingOf(app, id);
  const last = reading.review.turns.length - 1;
  if (last < 0) return el("main", "page", richText(reading.review.text));
  const viewer = new TurnViewer(app, reading);
  viewer.open(Math.min(index, last));
  return viewer.table.element;
}

class TurnViewer {
  #index = 0;
  #showsBest = false;
  #isTrying = false;
  /** @type {Map<number, Promise<TurnDetails>>} */
  #details = new Map();
  #words = el("div", { id: "words" });

  /**
   * @param {App} app
   * @param {Reading} reading
   */
  constructor(app, reading) {
    this.app = app;
    this.reading = reading;
    this.review = reading.review;
    this.table = new Table(app.home.homeLeft);
    this.table.element.classList.add("crowded");
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal: app.signal });
  }

  /** @param {number | undefined} index */
  open(index) {
    if (index === undefined || !this.review.turns[index]) return;
    this.#index = index;
    this.#showsBest = false;
    this.#isTrying = false;
    this.app.rename(`review/${this.review.id}/${index}`);
    refill(this.#words);
    this.#drawPanel();
    this.#drawBoard();
    scrollTo(0, 0);
    this.#drawDetails(index).catch(report);
  }

  /** @param {KeyboardEvent} event */
  #onKey({ key, shiftKey, altKey, metaKey }) {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!direction || altKey || metaKey || this.#isTrying) return;
    this.open(shiftKey ? this.#mistake(direction) : this.#index + direction);
  }

  /**
   * The followed player's nearest mistake, earlier or later than the turn on the screen.
   * @param {number} direction
   */
  #mistake(direction) {
    const beyond = this.reading.mistakes.filter((index) => (index - this.#index) * direction > 0);
    return beyond.sort((a, b) => (a - b) * direction).at(0);
  }

  /** @param {number} index */
  #detailsOf(index) {
    const details = this.#details.get(index) ?? call("turn", { id: this.review.id, index }, this.app.signal);
    this.#details.set(index, details);
    return details;
  }

  /** @param {number} index */
  async #drawDetails(index) {
    if (!this.#details.has(index)) await pause(SETTLING_TIME);
    if (index !== this.#index) return;
    const { text } = await this.#detailsOf(index);
    // The words about a mistake begin with its size, which the heading gives.
    const words = this.review.mistakes.includes(index) ? afterFirstLine(text) : text;
    if (index === this.#index) refill(this.#words, richText(words));
  }

  #drawBoard() {
    const { turns, labels } = this.review;
    const index = this.#index;
    const { position, by, made, best, grade } = turns[index];
    const moves = (this.#showsBest ? best : made)?.moves ?? [];
    const kind = this.#showsBest ? "best" : "made";
    this.table.board.show({ position, labels, spokenSeat: by, arrows: { seat: position.turn, moves, kind } });
    showNames(this.table, position, this.reading.names);

    const flip = () => {
      this.#showsBest = !this.#showsBest;
      this.#drawBoard();
    };
    const hasBetter = grade !== "best" && Boolean(best?.moves.length);
    /** @type {(id: string, label: string, direction: number) => HTMLElement} */
    const toMistake = (id, label, direction) => {
      const target = this.#mistake(direction);
      return button(id, label, () => this.open(target), { disabled: target === undefined });
    };
    const keys = [
      toMistake("earlier-mistake", t("page-earlier-mistake"), -1),
      iconButton("earlier", "back", t("page-earlier"), () => this.open(index - 1), index > 0),
      button("best", t("page-show-best"), flip, { disabled: !hasBetter, ariaPressed: String(this.#showsBest) }),
      iconButton("later", "on", t("page-later"), () => this.open(index + 1), index < turns.length - 1),
      toMistake("later-mistake", t("page-later-mistake"), 1),
    ];
    refill(this.table.bar, el("div", "buttons keys", ...keys));
  }

  #drawPanel() {
    const { app, reading, review } = this;
    const index = this.#index;
    const turn = review.turns[index];
    const explore = async () => app.go(`position/${(await this.#detailsOf(index)).token}`);
    const follow = () => {
      this.#drawPanel();
      this.#drawBoard();
    };
    refill(
      this.table.panel,
      el(
        "div",
        { id: "verdict", role: "status" },
        el("p", "spread", el("b", {}, deedOf(turn)), turn.grade && gradeLabel(turn.grade, turn.loss)),
        el("p", "hint", reading.placeOf(turn)),
      ),
      el(
        "div",
        "buttons",
        button("summary", t("page-summary"), () => app.go(`review/${review.id}`)),
        button("explore", t("page-to-board"), () => explore().catch(report)),
        turn.best && button("retry", t("page-retry"), () => this.#retry(turn).catch(report), { className: "primary" }),
      ),
      this.#words,
      chart(review, { marked: reading.mistakes, present: index, open: (index) => this.open(index) }),
      el("h2", {}, t("page-follow")),
      reading.chooser(follow),
      this.#gameTurns(turn.game),
    );
  }

  /**
   * The turns of a game, in a column for each player.
   * @param {number} number
   */
  #gameTurns(number) {
    const { turns, games } = this.review;
    const rows = turns.flatMap((turn, index) => {
      if (turn.game !== number) return [];
      const className = `spread by${turn.by}`;
      const row = button(`turn-${index}`, deedOf(turn), () => this.open(index), { className });
      row.ariaPressed = String(index === this.#index);
      const isMistake = turn.grade === "error" || turn.grade === "blunder";
      if (isMistake) row.append(el("b", turn.grade ?? "", decimal(-turn.loss, 2)));
      return [row];
    });
    const { score = [0, 0], won = [0, 0] } = games.find((game) => game.number === number) ?? {};
    const names = this.reading.names.map((name, seat) => el("bdi", "bold", won[seat] ? `${name} +${won[seat]}` : name));
    const heading = el("h2", {}, t("page-game", { value: number, mine: score[0], theirs: score[1] }));
    return el("div", "stack", heading, el("div", "turns", ...names, ...rows));
  }

  /** @param {Turn} turn */
  async #retry({ position }) {
    const index = this.#index;
    const { legal } = await this.#detailsOf(index);
    if (index !== this.#index) return;
    this.#isTrying = true;
    const task = { position, legal, labels: this.review.labels, names: this.reading.names };
    new Trial(this.table, { ...task, leave: () => this.open(index) }).ask();
  }
}
