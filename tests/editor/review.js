// Steps through a review's page in Chromium at phone size, with scripts off as in a phone's file viewer.
// Arguments: the page's file, the markup that its match has for words, and a folder for screenshots.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [file, markup, screenshots] = process.argv.slice(2);
const WIDTH = 360;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: ["--disable-background-networking", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND"],
});
const page = await browser.newPage({
  viewport: { width: WIDTH, height: 680 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
  javaScriptEnabled: false,
});
/** @type {string[]} */
const requests = [];
page.on("request", (request) => requests.push(request.url()));
await page.goto(pathToFileURL(file).href);
const panel = page.locator("section:visible");

/** @type {(name: string, words: string[]) => Promise<void>} */
async function expect(name, words) {
  const text = await panel.innerText();
  for (const wanted of words) assert.ok(text.includes(wanted), `${name}: no ${wanted} in ${text}`);
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), WIDTH);
  await page.screenshot({ path: `${screenshots}/review-${name}.png` });
}

await expect("summary", ["Ваш PR", markup]);
await panel.locator("nav .on").tap();
await expect("blunder", ["Партия 1, ход 1", "Грубая ошибка", "8/5 6/5", markup]);
const board = panel.locator(".board:visible");
const made = await board.screenshot();
await panel.locator(".switch").tap();
assert.notDeepEqual(await board.screenshot(), made, "the best play has other arrows");

await panel.locator("nav .on").tap();
await expect("reply", ["4-2: 8/4 6/4"]);
await panel.locator("nav .on-error").tap();
await expect("next-error", ["шибка: потеря"]);
await panel.locator("nav .back-error").tap();
await expect("blunder", ["Партия 1, ход 1"]);

// The last turn of the last game, from the list.
await page.evaluate("window.scrollTo(0, document.body.scrollHeight)");
await page.locator(".row").last().tap();
await expect("last", [`Партия ${await page.locator("h2").count()},`]);
assert.equal(await panel.locator("nav .on").getAttribute("for"), null);

assert.equal(await page.locator("img, script").count(), 0);
assert.equal(requests.length, 1);
await browser.close();
