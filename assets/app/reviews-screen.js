// The list of the person's reviews, and the summary of one of them.

/** @import { ReviewId, ReviewLine } from "./api" */
/** @import { App } from "./main.js" */
import { call, pause } from "./calls.js";
import { chart } from "./chart.js";
import { el, refill } from "./dom.js";
import { report } from "./notices.js";
import { deedOf, forgetReading, readingOf } from "./review-reading.js";
import { afterFirstLine, firstLine, richText } from "./rich-text.js";
import { decimal, t } from "./texts.js";

/** How often the list is asked for while a review is being made, in milliseconds. */
const POLL_INTERVAL = 1000;

/** @type {(review: Pick<ReviewLine, "players">) => {mine: string, theirs: string}} */
function ratingsOf({ players }) {
  const [mine, theirs] = players.map(({ pr }) => (pr === null ? "—" : decimal(pr, 1)));
  return { mine, theirs };
}

/** @type {(app: App, line: ReviewLine) => HTMLElement} */
function reviewLine(app, { id, at, game, length, score, players }) {
  const [near, far] = players;
  const date = new Date(at).toLocaleDateString(document.documentElement.lang, { day: "numeric", month: "short" });
  const terms = [t(game === "long" ? "editor-long" : "editor-short"), length && t("page-match-to", { length }), date];
  const names = el("div", "bold", el("bdi", {}, near.name), " — ", el("bdi", {}, far.name));
  return app.link(
    `review/${id}`,
    "line",
    el("div", {}, names, el("div", "hint", terms.filter(Boolean).join(" · "))),
    el(
      "div",
      "figure",
      el("div", "bold", score.join(":")),
      el("div", "hint", t("page-ratings", ratingsOf({ players }))),
    ),
  );
}

/** @type {(app: App) => Promise<HTMLElement>} */
export async function reviewsScreen(app) {
  forgetReading();
  const screen = el("main", "page");
  const { reviews, pending } = await call("reviews", {}, app.signal);
  const waiting = pending > 0 && el("p", { className: "line waiting", role: "status" }, t("page-reviewing"));
  const lines = reviews.map((line) => reviewLine(app, line));
  refill(screen, waiting, ...lines, el("p", reviews.length > 0 ? "hint" : "", t("page-reviews-note")));

  // The review that the person is waiting for opens by itself.
  const follow = async () => {
    do await pause(POLL_INTERVAL);
    while ((await call("reviews", {}, app.signal)).pending > 0);
    const [newest] = (await call("reviews", {}, app.signal)).reviews;
    app.go(newest && newest.at !== reviews[0]?.at ? `review/${newest.id}` : "reviews");
  };
  if (pending > 0) follow().catch(report);
  return screen;
}

/** @type {(app: App, id: ReviewId) => Promise<HTMLElement>} */
export async function summaryScreen(app, id) {
  const reading = await readingOf(app, id);
  const { review } = reading;
  const screen = el("main", "page");
  // The figures are folded away, so that the mistakes begin on the first screen.
  const heading = el("summary", { id: "figures" }, t("page-figures", ratingsOf(review)));
  const figures = el("details", {}, heading, richText(afterFirstLine(review.text.slice(0, 1))));
  const mistakeLine = (/** @type {number} */ index) => {
    const turn = review.turns[index];
    const about = el("div", {}, el("div", {}, deedOf(turn)), el("div", "hint", reading.placeOf(turn)));
    return app.link(
      `review/${id}/${index}`,
      "line mistake",
      about,
      el("b", `figure ${turn.grade}`, decimal(-turn.loss, 3)),
    );
  };
  const draw = () => {
    const { mistakes } = reading;
    refill(
      screen,
      el("h2", {}, firstLine(review.text)),
      figures,
      richText(review.text.slice(1)),
      chart(review, { marked: mistakes, open: (index) => app.go(`review/${id}/${index}`) }),
      el("h2", {}, t("page-mistakes")),
      reading.chooser(draw),
      ...mistakes.map(mistakeLine),
      mistakes.length === 0 && el("p", {}, t("page-no-mistakes")),
      review.turns.length > 0 && app.link(`review/${id}/0`, "line", t("page-from-start"), el("span", {}, "→")),
    );
  };
  draw();
  return screen;
}
