// Starts the app: signs in, loads the words, and shows the screen that the address names.

/** @import { Home } from "./api" */
/** @import { Child } from "./dom.js" */
import { call, connection, signIn, textsIn } from "./calls.js";
import { el, refill } from "./dom.js";
import { exploreScreen } from "./explore-screen.js";
import { matchScreen } from "./match-screen.js";
import { matchesScreen } from "./matches-screen.js";
import { wordsFor } from "./notices.js";
import { reviewsScreen, summaryScreen } from "./reviews-screen.js";
import { announceReady, applyTheme, followBackButton, showBackButton } from "./telegram.js";
import { t, useTexts } from "./texts.js";
import { turnScreen } from "./turn-screen.js";

/**
 * What a screen is given.
 * @typedef {object} App
 * @property {Home} home The person's settings, as they were when the page was opened.
 * @property {AbortSignal} signal It is aborted when the person leaves the screen.
 * @property {(route: string) => void} go
 * @property {(route: string) => void} rename Gives the screen another address, with no new step in the history.
 * @property {(route: string, className: string, ...children: Child[]) => HTMLAnchorElement} link
 */

const tabs = el("nav", "tabs");
let leaving = new AbortController();

/**
 * The fragment stays, since Telegram's settings are in it.
 * @type {(route: string) => string}
 */
const addressOf = (route) => `${location.pathname}${route ? `?to=${route}` : ""}${location.hash}`;

/** @type {(app: App, route: string) => Promise<HTMLElement>} */
async function screenOf(app, route) {
  const [kind, id, index] = route.split("/");
  if (kind === "match" && id) return matchScreen(app, id);
  if (kind === "position") return exploreScreen(app, id);
  if (kind === "review" && /^\d+$/.test(id)) {
    return /^\d+$/.test(index) ? turnScreen(app, Number(id), Number(index)) : summaryScreen(app, Number(id));
  }
  if (kind === "reviews") return reviewsScreen(app);
  if (kind === "matches") return matchesScreen(app);
  // The first screen is the person's match, if they have just one.
  const unfinished = (await call("home", {}, app.signal)).matches.filter((match) => !match.isOver);
  if (unfinished.length !== 1) return matchesScreen(app);
  app.rename(`match/${unfinished[0].id}`);
  return matchScreen(app, unfinished[0].id);
}

/** @type {(app: App, route: string) => void} */
function drawTabs(app, route) {
  const present = route.startsWith("position") ? "position" : route.startsWith("review") ? "reviews" : "play";
  /** @type {(id: string, target: string, label: string) => HTMLElement} */
  const tab = (id, target, label) =>
    Object.assign(app.link(target, "", label), { id: `tab-${id}`, ariaCurrent: id === present ? "page" : null });
  refill(
    tabs,
    tab("play", present === "play" ? "matches" : "", t("page-tab-play")),
    tab("position", "position", t("page-tab-board")),
    tab("reviews", "reviews", t("page-tab-reviews")),
  );
}

/** @type {(screen: HTMLElement) => void} */
function present(screen) {
  document.querySelector("dialog")?.remove();
  document.querySelector("main")?.replaceWith(screen);
  scrollTo(0, 0);
}

/** @type {(error: unknown) => HTMLElement} */
const failureScreen = (error) => el("main", "page", el("p", { id: "failure", role: "alert" }, wordsFor(error)));

/**
 * Shows the screen of the present address. The history's state counts the steps that Back can take within the app.
 * @type {(home: Home) => Promise<void>}
 */
async function show(home) {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  /** @type {App} */
  const app = {
    home,
    signal,
    go(route) {
      if (signal.aborted) return;
      history.pushState(Number(history.state) + 1, "", addressOf(route));
      show(home);
    },
    rename(route) {
      if (!signal.aborted) history.replaceState(history.state, "", addressOf(route));
    },
    link(route, className, ...children) {
      const onclick = (/** @type {MouseEvent} */ event) => {
        if (event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        app.go(route);
      };
      return el("a", { href: addressOf(route), className, onclick }, ...children);
    },
  };
  const route = new URLSearchParams(location.search).get("to") ?? "";
  drawTabs(app, route);
  showBackButton(Number(history.state) > 0);
  document.querySelector("main")?.setAttribute("aria-busy", "true");
  const screen = await screenOf(app, route).catch((error) => (signal.aborted ? null : failureScreen(error)));
  if (screen && !signal.aborted) present(screen);
}

/** @type {(language: string) => Promise<void>} */
async function loadTexts(language) {
  useTexts(language, await textsIn(language));
}

/** @returns {Promise<void>} */
async function start() {
  applyTheme();
  announceReady();
  // A new link from the bot differs only in its fragment, so the browser would not load it afresh.
  addEventListener("hashchange", () => location.reload());
  /** @type {Home} */
  let home;
  try {
    await signIn();
    home = await call("home", {});
  } catch (error) {
    await loadTexts(navigator.languages.some((language) => language.startsWith("ru")) ? "ru" : "en");
    return present(failureScreen(error));
  }
  await loadTexts(home.language);
  const offline = el("p", { id: "offline", className: "notice", role: "alert" }, t("page-offline"));
  connection.addEventListener("lost", () => document.body.append(offline));
  connection.addEventListener("found", () => offline.remove());
  followBackButton();
  addEventListener("popstate", () => show(home));
  document.body.prepend(tabs);
  await show(home);
}

start();
