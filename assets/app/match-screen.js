// A match, against the bot or a member. The bot keeps the match, and this screen shows it and follows its changes.

/** @import { Act, Advice, Happening, Match, MatchId, Position, Text } from "./api" */
/** @import { Scene } from "./board.js" */
/** @import { App } from "./main.js" */
import { throwOf } from "./board.js";
import { call, Refusal } from "./calls.js";
import { el, refill } from "./dom.js";
import { matchButtons } from "./match-buttons.js";
import { MoveEntry } from "./move-entry.js";
import { report } from "./notices.js";
import { other, pipsOf } from "./position.js";
import { newsOf, replay } from "./replay.js";
import { linesReversed, richText } from "./rich-text.js";
import { recall, remember } from "./storage.js";
import { scoreOf, Table } from "./table.js";
import { t } from "./texts.js";

/** The way to move is explained until the person has made a play, since it takes the room of the last turns. */
const PLAYED_KEY = "hasPlayed";

/** @type {(app: App, id: MatchId) => Promise<HTMLElement>} */
export async function matchScreen(app, id) {
  const match = await call("match", { id }, app.signal);
  const screen = new MatchScreen(app, match);
  screen.adopt(match, newsOf(null, match));
  return screen.table.element;
}

/**
 * The chat tells of the last turns before it asks, in bold, for the next. Here the board has shown those turns, and
 * there may be room for only a line or two, so they go last, and the latest of them leads.
 * @type {(text: Text) => Text}
 */
function promptFirst(text) {
  const prompt = text.findIndex((parts) => parts.some((part) => "bold" in part));
  return prompt > 0 ? [...text.slice(prompt), ...text.slice(0, prompt).map(linesReversed)] : text;
}

export class MatchScreen {
  /** @type {MoveEntry | null} */
  entry = null;
  /** @type {Advice | null} */
  advice = null;
  /** A call or a replay is under way, so nothing can be pressed. */
  isBusy = false;
  #words = el("div", { id: "words", className: "stack", role: "status" });
  /** The person's last act was made by keyboard. */
  #usesKeyboard = false;
  #watching = new AbortController();

  /**
   * @param {App} app
   * @param {Match} match
   */
  constructor(app, match) {
    this.app = app;
    this.match = match;
    this.table = new Table(app.home.homeLeft);
    this.table.panel.append(this.#words);
    this.#drawPlayers(match.position);
    app.signal.addEventListener("abort", () => this.#watching.abort());
    const wake = () => {
      if (!this.isBusy) this.#watch();
    };
    document.addEventListener("visibilitychange", wake, { signal: app.signal });
    window.addEventListener("online", wake, { signal: app.signal });
  }

  /**
   * Shows the match as it now stands, after playing out its news.
   * @param {Match} match
   * @param {Happening[]} [news]
   * @param {MoveEntry | null} [begun] A play that was begun by hand, and is to go on.
   */
  async adopt(match, news = newsOf(this.match, match), begun = null) {
    this.#setBusy();
    this.match = match;
    this.advice = null;
    await replay(this.table.board, match, news, this.app.signal);
    const listener = { change: () => this.#drawTurn(), confirm: () => this.confirm() };
    const mayPlay = match.offered.includes("play") && !match.stop;
    this.entry = mayPlay && match.legal ? (begun ?? new MoveEntry(match.position, match.legal, listener)) : null;
    this.isBusy = false;
    this.#draw();
    this.#restoreFocus();
    const last = news.at(-1);
    if (last?.kind === "roll") this.table.board.roll(last.by);
    this.#watch();
  }

  /**
   * Returns whether the bot has accepted the act.
   * @param {Act} act
   */
  async act(act) {
    if (this.isBusy) return false;
    this.#usesKeyboard = document.querySelector(":focus-visible") !== null;
    this.#setBusy();
    scrollTo(0, 0);
    const { id, version } = this.match;
    try {
      // The person's choice is delivered even if they leave the screen meanwhile.
      const match = await call("act", { id, version, act });
      const news = newsOf(this.match, match);
      const begun = act.kind === "aid" && news.length === 0 ? this.entry : null;
      // The checkers that the person has moved by hand are in place already.
      await this.adopt(match, act.kind === "play" && news[0]?.kind === "play" ? news.slice(1) : news, begun);
      return true;
    } catch (error) {
      const present = error instanceof Refusal ? error.failure.match : undefined;
      await this.adopt(present ?? this.match);
      if (!present) report(error);
      return false;
    }
  }

  confirm() {
    if (!this.entry?.isWhole) return;
    remember(PLAYED_KEY, true);
    this.act(this.entry.choice);
  }

  async askAdvice() {
    const { match } = this;
    try {
      const advice = await call("advice", { id: match.id }, this.app.signal);
      // Help is noted in the match, which may give it a new version.
      const present = await call("match", { id: match.id }, this.app.signal);
      if (this.isBusy || present.history.length !== match.history.length) return;
      await this.adopt(present);
      this.advice = advice;
      this.#draw();
    } catch (error) {
      report(error);
    }
  }

  /** Puts the keyboard's focus where the next choice is made, since the control that had it may be gone. */
  #restoreFocus() {
    if (!this.#usesKeyboard || document.querySelector("dialog")) return;
    if (this.entry) this.table.board.focus();
    else [...this.table.bar.getElementsByTagName("button")].at(-1)?.focus();
  }

  #setBusy() {
    this.isBusy = true;
    this.#watching.abort();
    this.table.board.input = null;
    this.table.element.ariaBusy = "true";
  }

  /** Waits for a move that is made elsewhere: by the opponent, or by the person in the chat. */
  async #watch() {
    this.#watching.abort();
    // While the page waits for a move, the chat keeps quiet about it. So a page that is out of sight must not wait.
    if (this.app.signal.aborted || document.hidden) return;
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    const { id, version } = this.match;
    try {
      let match = this.match;
      while (match.version === version) match = await call("match", { id, after: version }, signal);
      this.adopt(match);
    } catch (error) {
      report(error);
    }
  }

  #draw() {
    const isExplained = this.entry && !this.advice && !recall(PLAYED_KEY);
    const text = richText(this.advice?.text ?? promptFirst(this.match.text));
    refill(this.#words, isExplained && el("p", "hint", t("page-how-to-move")), text);
    this.table.element.classList.toggle("over", this.match.result !== null);
    this.table.element.ariaBusy = "false";
    this.#drawTurn();
  }

  /** Draws all that changes while a play is being made. */
  #drawTurn() {
    const scene = this.#scene();
    this.table.board.show(scene, this.entry?.input);
    this.#drawPlayers(scene.position);
    refill(this.table.bar, ...matchButtons(this));
  }

  /** @param {Position} shown */
  #drawPlayers(shown) {
    const { names, pips, actor, result, position } = this.match;
    const score = position.score && { ...position.score, points: result?.score ?? position.score.points };
    this.table.showPlayers(position, (seat) => ({
      name: names[seat],
      figures: t("page-pips", { value: pips ? pipsOf(shown.sides[seat]) : "?" }),
      aside: scoreOf(score, seat),
      isActive: actor === seat,
    }));
  }

  /** @returns {Scene} */
  #scene() {
    const { position, labels, history, result } = this.match;
    const onRoll = position.dice && !result ? [throwOf(position.turn, position.dice)] : [];
    const scene = { position, labels, throws: onRoll, ...this.entry?.scene() };
    // The dice of the last play stay on the board.
    const mover = result ? undefined : other(position.turn);
    const last = history.findLast(({ kind, by }) => kind === "roll" && by === (mover ?? by));
    if (last?.kind === "roll" && !position.doubled) scene.throws.push(throwOf(last.by, last.dice, true));
    return { ...scene, arrows: this.entry?.steps.length ? undefined : this.#arrows() };
  }

  /** @returns {Scene["arrows"]} */
  #arrows() {
    const { stop, history, result } = this.match;
    if (this.advice?.moves.length) return { seat: 0, moves: this.advice.moves, kind: "best" };
    if (stop?.kind === "mistake") return { seat: 0, moves: stop.moves, kind: "made" };
    const last = history.findLast(({ kind }) => kind === "play");
    if (stop || result) return undefined;
    return last?.kind === "play" && last.by === 1 ? { seat: 1, moves: last.moves, kind: "trail" } : undefined;
  }
}
