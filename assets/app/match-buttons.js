// The buttons under a match's board, and its menu. Which of them make sense is for the bot to say.

/** @import { Act, Aid } from "./api" */
/** @import { Child } from "./dom.js" */
/** @import { MatchScreen } from "./match-screen.js" */
import { call } from "./calls.js";
import { button, checkbox, el, iconButton } from "./dom.js";
import { confirmFirst, report, sheet } from "./notices.js";
import { richText } from "./rich-text.js";
import { t } from "./texts.js";

/** @typedef {Exclude<Act["kind"], "play" | "lead" | "aid">} PlainKind An act that needs nothing but its kind. */

/**
 * The button for an act, if the bot offers that act now.
 * @type {(screen: MatchScreen, kind: PlainKind, label: string, className?: string) => Child}
 */
const actButton = (screen, kind, label, className = "") =>
  screen.match.offered.includes(kind) && button(kind, label, () => screen.act({ kind }), { className });

/** @type {(screen: MatchScreen, label: string, id?: string) => Child} */
const adviceButton = (screen, label, id = "hint") =>
  screen.match.offered.includes("hint") && button(id, label, () => screen.askAdvice());

/**
 * The rows of the bar. The likeliest button is last in the last row, under the thumb.
 * @type {(screen: MatchScreen) => Child[]}
 */
export function matchButtons(screen) {
  const { stop } = screen.match;
  if (stop?.kind === "count") {
    // The answers take the room of the panel on a small screen, so the question goes with them.
    const answers = stop.options.map(({ lead, label }, index) =>
      button(`lead-${index}`, label, () => screen.act({ kind: "lead", lead })),
    );
    const question = el(
      "div",
      "spread",
      el("b", {}, t("page-count-question")),
      actButton(screen, "go", t("page-skip"), "quiet"),
    );
    return [el("div", "answers", question, ...answers)];
  }
  const menu = iconButton("menu", "menu", t("page-menu"), () => openMenu(screen));
  return [el("div", screen.entry ? "buttons even" : "buttons", menu, ...mainButtons(screen))];
}

/** @type {(screen: MatchScreen) => Child[]} */
function mainButtons(screen) {
  const { entry, match } = screen;
  const { stop, result, offered } = match;
  if (stop?.kind === "mistake") {
    return [
      adviceButton(screen, t("page-why")),
      actButton(screen, "go", t(stop.choice === "roll" ? "page-roll-anyway" : "page-keep")),
      actButton(screen, "back", t("page-redo"), "primary"),
    ];
  }
  if (stop) return [actButton(screen, "go", t("page-go-on"), "primary")];
  if (result) {
    const review = async () => {
      if (await screen.act({ kind: "review" })) screen.app.go("reviews");
    };
    return [
      offered.includes("review") && button("review", t("page-review-match"), review),
      actButton(screen, "rematch", t("page-rematch"), "primary"),
      actButton(screen, "go", t("page-next-game"), "primary"),
    ];
  }
  if (entry) {
    const finishRace = entry.steps.length === 0 && actButton(screen, "finish", t("page-finish"));
    return [
      iconButton("undo", "undo", t("editor-undo"), () => entry.undo(), entry.steps.length > 0),
      finishRace || adviceButton(screen, t("page-hint")),
      button("done", t("page-done"), () => screen.confirm(), { className: "primary", disabled: !entry.isWhole }),
    ];
  }
  if (offered.includes("claim")) return [actButton(screen, "claim", t("page-claim"))];
  if (match.actor !== 0) return [el("p", "waiting", t("page-waiting", { name: match.names[1] }))];
  return [
    actButton(screen, "pass", t("page-pass")),
    actButton(screen, "beaver", t("page-beaver")),
    actButton(screen, "take", t("page-take"), "primary wide"),
    actButton(screen, "double", t("page-double")),
    actButton(screen, "roll", t("page-roll"), "primary wide"),
  ];
}

/** @type {(screen: MatchScreen) => void} */
function openMenu(screen) {
  const { app, match } = screen;
  const { aids, offered } = match;
  const isOnlyGame = match.setup.length === null && offered.includes("resign");
  /** @type {(kind: PlainKind, label: string, question: string) => Child} */
  const gravely = (kind, label, question) =>
    offered.includes(kind) && button(kind, label, () => confirmFirst(question, label, () => screen.act({ kind })));
  /** @type {(aid: Aid, label: string) => Child} */
  const aidSwitch = (aid, label) =>
    aids && checkbox(`aid-${aid}`, label, aids[aid], (on) => screen.act({ kind: "aid", aid, on }));
  const explore = async () => app.go(`position/${(await call("position", { position: match.position })).token}`);
  const showDice = async () => void sheet(richText((await call("dice", { id: match.id })).text));
  sheet(
    richText(match.terms),
    el(
      "div",
      "menu",
      adviceButton(screen, t("page-hint"), "menu-hint"),
      !match.stop && actButton(screen, "back", t("page-take-back")),
      offered.includes("finish") && button("menu-finish", t("page-finish"), () => screen.act({ kind: "finish" })),
      button("explore", t("page-explore"), () => explore().catch(report)),
      button("check-dice", t("page-check-dice"), () => showDice().catch(report)),
      gravely("resign", t("page-resign"), t("page-resign-question", { count: match.resignation ?? 0 })),
      !isOnlyGame && gravely("concede", t("page-concede"), t("page-concede-question")),
      button("matches", t("page-new-match"), () => app.go("matches")),
    ),
    el(
      "div",
      "checks",
      aidSwitch("tutor", t("page-aid-tutor")),
      aidSwitch("pauses", t("page-aid-pauses")),
      aidSwitch("roll", t("page-aid-roll")),
    ),
  );
}
