// Drives the board editor in Chromium at phone size, and prints what the page sends to the bot.
// Arguments: the page's file, the query string that the bot gave, and a folder for screenshots.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const [file, search, screenshots] = process.argv.slice(2);
const THEMES = {
  light: { bg_color: "#ffffff", text_color: "#000000", secondary_bg_color: "#efeff3", button_color: "#2481cc" },
  dark: { bg_color: "#17212b", text_color: "#f5f5f5", hint_color: "#8b9aa8", secondary_bg_color: "#232e3c" },
};

const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(readFileSync(file)));
await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: [
    "--disable-background-networking",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ],
});

/**
 * Opens the page as Telegram does in a theme, or with none as a plain browser does.
 * @param {keyof typeof THEMES} [theme]
 * @returns {Promise<Page>}
 */
async function open(theme) {
  const phone = { viewport: { width: 360, height: 680 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
  const page = await browser.newPage({ ...phone, permissions: ["clipboard-read", "clipboard-write"] });
  page.on("pageerror", (error) => assert.fail(error));
  let hash = "";
  if (theme) {
    await page.exposeFunction("postEvent", (/** @type {string} */ name, /** @type {string} */ data) => {
      if (name === "web_app_data_send") console.log(JSON.parse(data).data);
    });
    await page.addInitScript("window.TelegramWebviewProxy = { postEvent: (...event) => window.postEvent(...event) }");
    hash = `#${new URLSearchParams({ tgWebAppPlatform: "android", tgWebAppThemeParams: JSON.stringify(THEMES[theme]) })}`;
  }
  await page.goto(`http://127.0.0.1:${port}/?${search}${hash}`);
  return page;
}

/** @type {(page: Page, ids: string) => Promise<void>} */
async function tap(page, ids) {
  for (const id of ids.split(" ")) await page.tap(`#${id}`);
}

/** @type {(page: Page, name: string) => Promise<void>} */
async function finish(page, name) {
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
  await tap(page, "send");
  await page.screenshot({ path: `${screenshots}/editor-${name}.png` });
}

// A mid-game position from an empty board, in 17 taps.
const light = await open("light");
assert.match(await light.innerText("#query"), /^6:2 \/ 5:2 .*куб 2 чужой/);
await tap(light, "empty point24-2 point13-3 point8-3 point7-2 point6-3 point5-2");
await tap(light, "side-1 bar1-1 point1-1 point12-4 point17-2 point19-4 point20-2 point21-1");
assert.match(await light.innerText("#side-0"), /пипы 153 · шашки 15/);
await tap(light, "point22-1");
assert.ok(await light.isDisabled("#send"), "16 checkers may not be sent");
await tap(light, "point22-1");
assert.doesNotMatch(await light.innerText("#query"), /куб/, "an empty board keeps no cube");
await finish(light, "light");

// In long nardy the head gives up what is placed.
const dark = await open("dark");
await dark.selectOption("#game", "long");
await tap(dark, "point19-2 point18-1 side-1 point7-1 point8-1");
for (const [id, value] of Object.entries({ turn: "1", dice: "52", length: "7", "score-0": "6", "score-1": "2" })) {
  await dark.selectOption(`#${id}`, value);
}
await tap(dark, "crawford");
await finish(dark, "dark");

const plain = await open();
await tap(plain, "opening send");
assert.match(await plain.evaluate("navigator.clipboard.readText()"), /^24:2 13:5 8:3 6:5 \/ 24:2 13:5 8:3 6:5 /);

/** @type {(pattern: RegExp) => Promise<void>} */
const reads = async (pattern) => assert.match(await plain.innerText("#query"), pattern);

// The top checker comes off a stack of any height, and the place above five adds one.
await tap(plain, "point13-5 point6-6");
await reads(/^24:2 13:4 8:3 6:6 \//);
await tap(plain, "point6-5");
await reads(/^24:2 13:4 8:3 6:5 \//);
assert.match(await plain.innerText("#side-0"), /снято 1/);
assert.equal(await plain.innerText("#bar0-0"), "бар");

// A stack keeps its colour; undo, a reload and a change of game lose nothing.
await tap(plain, "point12-2");
await reads(/^24:2 13:4 8:3 6:5 \/ 24:2 13:2 /);
await plain.reload();
await plain.selectOption("#game", "long");
await plain.selectOption("#game", "short");
await reads(/^24:2 13:4 8:3 6:5 \/ 24:2 13:2 /);
await tap(plain, "undo undo undo");
await reads(/^24:2 13:4 8:3 6:5 \/ 24:2 13:5 /);

// A new board starts with the person on roll, placing their own checkers.
await plain.selectOption("#turn", "1");
await plain.selectOption("#dice", "52");
await plain.selectOption("#cube", "2 1");
await tap(plain, "side-1 empty point6-1 side-1 point20-1");
await reads(/^6:1 \/ 5:1 короткие своя$/);

// The Crawford game has a centred cube and one side alone a point from the end.
await plain.selectOption("#length", "7");
await plain.selectOption("#score-0", "6");
await tap(plain, "crawford");
await reads(/кроуфорд$/);
await plain.selectOption("#cube", "2 1");
await reads(/до 7$/);
await plain.selectOption("#cube", "1 0");
await plain.selectOption("#score-1", "6");
await reads(/до 7$/);

// A stray checker outside home, taken back, leaves a bear-off as it was.
await plain.selectOption("#game", "long");
await tap(plain, "empty point6-3 point5-2 side-1 point18-1 side-0 point7-1 point7-1");
await reads(/^6:3 5:2 \/ 6:1 /);

await tap(plain, "opening point23-1 point22-1 point21-1 point20-1 point19-1");
assert.ok(await plain.isDisabled("#send"), "a block that shuts in all 15 may not be sent");
await tap(plain, "side-1 point18-1");
assert.ok(await plain.isEnabled("#send"));

await plain.evaluate("navigator.clipboard.writeText = () => Promise.reject(new Error('refused')); null");
await tap(plain, "send");
assert.match(await plain.innerText("#send"), /^Не скопировалось/);

await plain.setViewportSize({ width: 320, height: 640 });
await plain.addStyleTag({ content: "body, body :is(small, p, span, output) { font: 22px 'DejaVu Sans' !important }" });
await plain.screenshot({ path: `${screenshots}/editor-narrow.png`, fullPage: true });
assert.equal(await plain.evaluate("document.documentElement.scrollWidth"), 320);

await browser.close();
server.close();
