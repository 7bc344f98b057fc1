// The person's matches, and the form for a new one against the bot.

/** @import { Home } from "./api" */
/** @import { App } from "./main.js" */
import { call } from "./calls.js";
import { el } from "./dom.js";
import { newMatchForm } from "./new-match.js";
import { richText } from "./rich-text.js";
import { t } from "./texts.js";

/** @type {(app: App, match: Home["matches"][number]) => HTMLElement} */
function matchLine(app, { id, opponent, terms, isOver, isMyTurn }) {
  const state = isOver ? t("page-over") : isMyTurn ? t("page-your-turn") : t("page-their-turn");
  const about = el("div", {}, el("bdi", "bold", opponent), el("div", "hint", richText(terms)));
  return app.link(`match/${id}`, "line", about, el("span", isMyTurn && !isOver ? "badge" : "hint", state));
}

/** @type {(app: App) => Promise<HTMLElement>} */
export async function matchesScreen(app) {
  const { matches, setup } = await call("home", {}, app.signal);
  return el(
    "main",
    "page",
    matches.length > 0 && el("h2", {}, t("page-your-matches")),
    ...matches.map((match) => matchLine(app, match)),
    el("h2", {}, t("page-play-the-bot")),
    newMatchForm(app, setup),
    el("p", "hint", t("page-duel-note")),
  );
}
