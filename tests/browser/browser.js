// What the scripts that drive Chromium share: a phone-sized page, a stand-in for Telegram, and a finger for the board.

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { chromium } from "playwright-core";

export const TELEGRAM_THEMES = {
  light: { bg_color: "#ffffff", text_color: "#000000", secondary_bg_color: "#efeff3", button_color: "#2481cc" },
  dark: {
    bg_color: "#17212b",
    text_color: "#f5f5f5",
    hint_color: "#8b9aa8",
    secondary_bg_color: "#232e3c",
    button_color: "#5288c1",
    button_text_color: "#ffffff",
  },
};

/** The smallest screen that the pages must fit. */
export const SMALLEST = { width: 320, height: 492 };

/** @returns {Promise<Browser>} */
export const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: [
      "--disable-background-networking",
      "--disable-gpu",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ],
  });

/**
 * A phone with animations off. An uncaught error in the page, or a breach of its security policy, fails the script.
 * @type {(browser: Browser, options?: BrowserContextOptions) => Promise<Page>}
 */
export async function phone(browser, options = {}) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
    reducedMotion: "reduce",
    ...options,
  });
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => assert.fail(error));
  page.on("console", (message) => assert.doesNotMatch(message.text(), /Content Security Policy/));
  return page;
}

/**
 * Gives a page Telegram's bridge, and returns the fragment that Telegram would add to its address.
 * @type {(page: Page, theme: keyof typeof TELEGRAM_THEMES, hear: (name: string, data: string) => void) => Promise<string>}
 */
export async function asTelegram(page, theme, hear) {
  await page.exposeFunction("postEvent", hear);
  await page.addInitScript("window.TelegramWebviewProxy = { postEvent: (...event) => window.postEvent(...event) }");
  const tgWebAppThemeParams = JSON.stringify(TELEGRAM_THEMES[theme]);
  return `#${new URLSearchParams({ tgWebAppPlatform: "android", tgWebAppThemeParams })}`;
}

/**
 * Where on the screen a place of the board is. `point13-3` is the third checker on point 13, and `point13-0` its number.
 * @type {(page: Page, name: string) => Promise<{x: number, y: number}>}
 */
export function placeOf(page, name) {
  return page.evaluate((name) => {
    const [id, slot = "1"] = name.split("-");
    const place = /** @type {SVGRectElement | null} */ (document.querySelector(`#${id}`));
    if (!place) throw new Error(`the board has no ${id}`);
    place.ownerSVGElement?.scrollIntoView({ block: "center" });
    const { x, y, width, height } = place.getBoundingClientRect();
    const scale = height / place.height.baseVal.value;
    const depth = scale * (slot === "0" ? 15 : 48 * Number(slot) - 4);
    const fromTop = (place.y.baseVal.value === 0) !== id.startsWith("bar");
    return { x: x + width / 2, y: fromTop ? y + depth : y + height - depth };
  }, name);
}

/**
 * Taps places of the board, and buttons by their ids.
 * @type {(page: Page, names: string) => Promise<void>}
 */
export async function tap(page, names) {
  for (const name of names.split(" ")) {
    if (/^(point|bar|off)\d/.test(name)) {
      const { x, y } = await placeOf(page, name);
      await page.touchscreen.tap(x, y);
    } else {
      await page.tap(`#${name}`);
    }
  }
}

/**
 * Drags a checker, and calls `midway` before it lets go.
 * @type {(page: Page, from: string, to: string, midway?: () => Promise<void>) => Promise<void>}
 */
export async function drag(page, from, to, midway) {
  const [start, end] = [await placeOf(page, from), await placeOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await midway?.();
  await page.mouse.up();
}

/**
 * Checks that nothing sticks out of the screen's width, and leaves a screenshot.
 * @type {(page: Page, path: string) => Promise<void>}
 */
export async function photograph(page, path) {
  await page.screenshot({ path: `${path}.png` });
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), page.viewportSize()?.width, path);
}

/**
 * Checks that an element is wholly on the screen, with nothing over its middle.
 * @type {(page: Page, selector: string) => Promise<void>}
 */
export async function assertInSight(page, selector) {
  const isInSight = await page.locator(selector).evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const uppermost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return top >= 0 && bottom <= innerHeight + 1 && element.contains(uppermost);
  });
  assert.ok(isInSight, `${selector} is out of sight`);
}
