// Speaks to Telegram by its documented events, so the page loads nothing from a site that may be filtered.

import { parsed } from "./storage.js";

/** @typedef {{TelegramWebviewProxy?: {postEvent(name: string, data: string): void}, Telegram?: object}} Host */

const host = /** @type {Host} */ (window);
/** What Telegram, or a link from the bot, has put after the `#` of the address. */
export const fragment = new URLSearchParams(location.hash.slice(1));
export const inTelegram =
  fragment.has("tgWebAppPlatform") || fragment.has("tgWebAppData") || "TelegramWebviewProxy" in host;

/** @type {(name: string, data?: object) => void} */
export function tellTelegram(name, data = {}) {
  const proxy = host.TelegramWebviewProxy;
  if (proxy) proxy.postEvent(name, JSON.stringify(data));
  else if (inTelegram) window.parent.postMessage(JSON.stringify({ eventType: name, eventData: data }), "*");
}

/** @type {(colour: string) => boolean} */
const isDark = (colour) => [1, 3, 5].reduce((sum, at) => sum + Number.parseInt(colour.slice(at, at + 2), 16), 0) < 384;

/**
 * Takes Telegram's colours if it has given any, or else follows the system's light or dark theme.
 * @returns {void}
 */
export function applyTheme() {
  const root = document.documentElement;
  const given = Object.entries(parsed(() => fragment.get("tgWebAppThemeParams")) ?? {});
  /** @type {Map<string, string>} */
  const colours = new Map(given.filter(([, colour]) => /^#[0-9a-f]{6}$/i.test(colour)));
  for (const [name, colour] of colours) root.style.setProperty(`--${name}`, colour);
  const background = colours.get("bg_color");
  const system = matchMedia("(prefers-color-scheme: dark)");
  const choose = () => root.classList.toggle("dark-theme", background ? isDark(background) : system.matches);
  system.addEventListener("change", choose);
  choose();
}

/**
 * Asks Telegram for the whole screen, and not to close the page when a checker is dragged downward.
 * @returns {void}
 */
export function announceReady() {
  tellTelegram("web_app_ready");
  tellTelegram("web_app_expand");
  tellTelegram("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
}

/**
 * Lets Telegram's Back button, and with it the phone's own, go back within the page instead of closing it.
 * @returns {void}
 */
export function followBackButton() {
  const receiveEvent = (/** @type {unknown} */ name) => {
    if (name === "back_button_pressed") history.back();
  };
  // Telegram's apps call this function, and its web client sends a message to the frame.
  host.Telegram = { WebView: { receiveEvent } };
  addEventListener("message", ({ source, data }) => {
    if (source === window.parent) receiveEvent(Object(parsed(() => data)).eventType);
  });
}

/** @type {(isVisible: boolean) => void} */
export const showBackButton = (isVisible) => tellTelegram("web_app_setup_back_button", { is_visible: isVisible });
