// Choosing the terms of a match against the bot, and beginning it.

/** @import { Position, Setup } from "./api" */
/** @import { Child } from "./dom.js" */
/** @import { App } from "./main.js" */
import { call, Refusal } from "./calls.js";
import { button, checkbox, chips, el, field, range, refill, select } from "./dom.js";
import { confirmFirst, report, sheet } from "./notices.js";
import { t } from "./texts.js";

/** @typedef {(changes: Partial<Setup>) => void} ChangeSetup */

const BOT_MATCH = "bot";
const LONGEST_MATCH = 25;

/**
 * Begins a match, after asking if that would give up the one that is under way.
 * @type {(app: App, setup: Setup, position?: Position) => Promise<void>}
 */
async function begin(app, setup, position) {
  const present = (await call("home", {}, app.signal)).matches.find(({ id }) => id === BOT_MATCH);
  const start = async () => {
    try {
      await call("start", { setup, position, replaces: present?.version ?? null }, app.signal);
    } catch (error) {
      // A start whose answer was lost has begun the match, and so is stale when it is sent again.
      if (!(error instanceof Refusal && error.failure.code === "stale")) return report(error);
    }
    app.go(`match/${BOT_MATCH}`);
  };
  if (present && !present.isOver) confirmFirst(t("page-replace-question"), t("page-replace"), start);
  else await start();
}

/** @type {(setup: Setup, change: ChangeSetup) => HTMLElement} */
function levelField(setup, change) {
  /** @type {[Setup["level"], string][]} */
  const levels = [
    ["beginner", t("page-level-beginner")],
    ["amateur", t("page-level-amateur")],
    ["expert", t("page-level-expert")],
    ["master", t("page-level-master")],
  ];
  const options = levels.map(([level, label]) => ({ value: level, label, pick: () => change({ level }) }));
  return field(t("page-level"), select("level", options, setup.level));
}

/** @type {(setup: Setup, change: ChangeSetup) => Child[]} */
function termFields(setup, change) {
  const games = [
    { value: "short", label: t("editor-short"), pick: () => change({ game: "short", draws: false, koks: false }) },
    { value: "long", label: t("editor-long"), pick: () => change({ game: "long" }) },
  ];
  const lengths = [null, ...range(1, LONGEST_MATCH)].map((length) => ({
    value: length ?? 0,
    label: length ? t("page-match-to", { length }) : t("page-one-game"),
    pick: () => change({ length, beavers: setup.beavers && !length }),
  }));
  const isLong = setup.game === "long";
  const mayBeaver = setup.hasCube && !setup.length;
  return [
    chips("game", games, setup.game),
    el(
      "div",
      "fields",
      field(t("page-length"), select("length", lengths, setup.length ?? 0)),
      levelField(setup, change),
    ),
    el(
      "div",
      "checks",
      checkbox("has-cube", t("page-with-cube"), setup.hasCube, (hasCube) => change({ hasCube, beavers: false })),
      mayBeaver && checkbox("beavers", t("editor-beavers"), setup.beavers, (beavers) => change({ beavers })),
      isLong && checkbox("koks", t("editor-koks"), setup.koks, (koks) => change({ koks })),
      isLong && checkbox("draws", t("editor-draws"), setup.draws, (draws) => change({ draws })),
    ),
  ];
}

/** @type {(app: App, usual: Setup) => HTMLElement} */
export function newMatchForm(app, usual) {
  const form = el("div", "stack");
  /** @type {(setup: Setup) => void} */
  const draw = (setup) =>
    refill(
      form,
      ...termFields(setup, (changes) => draw({ ...setup, ...changes })),
      button("start", t("page-start"), () => begin(app, setup).catch(report), { className: "primary tall" }),
    );
  draw(usual);
  return form;
}

/**
 * Offers to play on from a position, and asks only for the bot's level.
 * @type {(app: App, position: Position) => void}
 */
export function offerToPlayOn(app, position) {
  const setup = { ...app.home.setup };
  sheet(
    el("p", {}, t("page-play-on-note")),
    levelField(setup, (changes) => Object.assign(setup, changes)),
    button("start", t("page-start"), () => begin(app, setup, position).catch(report), { className: "primary tall" }),
  );
}
