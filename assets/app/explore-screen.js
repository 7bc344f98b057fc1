// Setting up a position, with the engine's view of it following each change.

/** @import { Analysis, Choice, Dice, Position } from "./api" */
/** @import { Child } from "./dom.js" */
/** @import { App } from "./main.js" */
/** @import { Draft } from "./setup-editor.js" */
import { chancesLine, cubeTable, playList } from "./analysis-view.js";
import { call, pause, Refusal } from "./calls.js";
import { button, el, refill } from "./dom.js";
import { offerToPlayOn } from "./new-match.js";
import { report, toast, wordsFor } from "./notices.js";
import { afterFirstLine, firstLine, richText } from "./rich-text.js";
import { freshPosition, problemOf } from "./setup.js";
import { draftOf, SetupEditor } from "./setup-editor.js";
import { Table } from "./table.js";
import { t } from "./texts.js";
import { Trial } from "./trial.js";

/** How long the board must be still before the engine is asked, in milliseconds. */
const SETTLING_TIME = 120;

/**
 * What was last being set up, with the token that it had. It is kept while the person is on other screens.
 * @type {{draft: Draft, token: string | undefined} | null}
 */
let kept = null;

/**
 * Opens a token's position. With no token it opens what was last set up, or else the person's last position in the chat.
 * @type {(app: App, token?: string) => Promise<HTMLElement>}
 */
export async function exploreScreen(app, token) {
  if (!kept || (token && token !== kept.token)) {
    const { setup } = app.home;
    let position = freshPosition(setup.game, setup);
    try {
      ({ position } = await call("position", token ? { token } : {}, app.signal));
    } catch (error) {
      if (token || !(error instanceof Refusal)) throw error;
    }
    kept = { draft: { ...draftOf(position), placing: position.turn }, token };
  }
  return new Explorer(app, kept.draft).table.element;
}

/** @returns {Dice} */
function randomDice() {
  const [first, second] = [0, 1].map(() => 1 + Math.floor(6 * Math.random()));
  return [Math.max(first, second), Math.min(first, second)];
}

class Explorer {
  /**
   * The last answer of the engine's, or the words of a refusal, with the position that was asked about.
   * @type {{position: Position, analysis: Analysis | null, refusal?: string} | null}
   */
  #answer = null;
  #isAsking = false;
  /** Which of the best plays has its arrows on the board. */
  #shownPlay = 0;
  #headline = el("div", { id: "headline", role: "status" });
  #findings = el("div", { id: "findings", className: "stack" });
  #card = el("div", "stack");

  /**
   * @param {App} app
   * @param {Draft} draft
   */
  constructor(app, draft) {
    this.app = app;
    this.draft = draft;
    this.table = new Table(app.home.homeLeft);
    this.table.element.classList.add("crowded");
    this.editor = new SetupEditor(this.table, draft, app.home.setup, () => this.#changed());
    this.#edit();
  }

  /** The analysis of the position that is on the board now, once it has come. */
  get #analysis() {
    return this.#answer?.position === this.draft.position ? this.#answer.analysis : null;
  }

  /** Puts the editor on the screen, at first and after a trial. */
  #edit() {
    const { editor, table } = this;
    const { score, jacoby, beavers, koks, lastRoll } = this.draft.position;
    const open = Boolean(score) || jacoby || beavers || koks || lastRoll !== null;
    const stakes = el("details", { open }, el("summary", { id: "stakes" }, t("page-stakes")), editor.stakeOptions);
    const hints = el("p", "hint", `${t("editor-hint")} ${t("editor-more-hints")}`);
    refill(table.panel, this.#headline, editor.turnOptions, this.#findings, stakes, this.#card, hints);
    refill(table.bar, editor.tools);
    this.#changed();
  }

  #changed() {
    this.editor.drawControls();
    this.#draw();
    this.#ask().catch(report);
  }

  /** Keeps one call in flight, and asks about the latest position after it. */
  async #ask() {
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.#answer?.position !== this.draft.position) {
      const { position } = this.draft;
      if (this.#answer) await pause(SETTLING_TIME);
      if (position !== this.draft.position) continue;
      if (problemOf(position)) break;
      try {
        const analysis = await call("analyse", { position }, this.app.signal);
        this.#answer = { position, analysis };
        kept = { draft: this.draft, token: analysis.token };
        this.app.rename(`position/${analysis.token}`);
      } catch (error) {
        this.#answer = { position, analysis: null, refusal: wordsFor(error) };
      }
      this.#shownPlay = 0;
      this.#draw();
    }
    this.#isAsking = false;
  }

  #draw() {
    const { position } = this.draft;
    const analysis = this.#analysis;
    const play = analysis?.plays[this.#shownPlay];
    const known = this.#answer?.position.game === position.game ? this.#answer.analysis : null;
    this.editor.drawBoard({
      ...(known && { labels: known.labels }),
      arrows: play && { seat: position.turn, moves: play.moves, kind: this.#shownPlay === 0 ? "best" : "made" },
    });

    const isAnswered = this.#answer?.position === position;
    const problem = problemOf(position, known?.labels) ?? (isAnswered ? this.#answer?.refusal : undefined);
    // The last findings stay, faded, until the next ones come, so that the panel does not jump.
    for (const part of [this.#headline, this.#findings, this.#card]) part.ariaBusy = String(!problem && !analysis);
    if (problem) {
      refill(this.#headline, el("p", "problem", problem));
      refill(this.#findings);
      refill(this.#card);
    } else if (analysis) {
      const chances = analysis.chances && el("p", "hint", chancesLine(analysis.chances));
      refill(this.#headline, el("p", "bold", firstLine(analysis.text)), chances);
      refill(this.#findings, ...this.#findingsOf(analysis));
      const send = () => call("send", { position }).then(() => toast(t("page-sent")), report);
      refill(
        this.#card,
        richText(afterFirstLine(analysis.text)),
        el("output", { id: "query", className: "hint" }, analysis.query),
        analysis.xgid && el("output", "hint", analysis.xgid),
        button("send", t("page-send"), send),
      );
    } else if (this.#findings.childElementCount === 0) {
      refill(this.#headline, el("p", "hint", t("page-thinking")));
    }
  }

  /**
   * @param {Analysis} analysis
   * @returns {Child[]}
   */
  #findingsOf(analysis) {
    const { position, plays, cube } = analysis;
    const show = (/** @type {number} */ index) => {
      this.#shownPlay = index;
      this.#draw();
    };
    const explain = () => {
      /** @type {Choice} */
      const choice = { kind: "play", moves: plays[this.#shownPlay].moves.map(({ from, to }) => [from, to]) };
      this.#trial(analysis).judge(choice);
    };
    const roll = () => {
      this.editor.set({ ...position, dice: randomDice() });
      this.table.board.roll(position.turn);
    };
    const actions = el(
      "div",
      "buttons",
      plays.length > 0 && button("try", t("page-try"), () => this.#trial(analysis).ask(), { className: "primary" }),
      !position.dice && !position.doubled && button("roll", t("page-roll"), roll, { className: "primary" }),
      button("play-on", t("page-play-on"), () => offerToPlayOn(this.app, position)),
    );
    return [actions, plays.length > 0 && playList(plays, this.#shownPlay, show, explain), cube && cubeTable(cube)];
  }

  /** @param {Analysis} analysis */
  #trial({ position, labels, legal }) {
    return new Trial(this.table, {
      position,
      labels,
      legal,
      names: [t("page-you"), t("page-opponent")],
      leave: () => this.#edit(),
      goOn: (after) => {
        this.editor.set(after);
        this.#edit();
      },
    });
  }
}
