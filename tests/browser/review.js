// Steps through a review's page in Chromium at phone size, with scripts off as in a phone's file viewer.
// Arguments: the page's file, the markup that its match has for words, and a folder for screenshots.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { assertInSight, launch, phone, photograph, SMALLEST } from "./browser.js";

const [file, markup, screenshots] = process.argv.slice(2);

const browser = await launch();
const page = await phone(browser, { javaScriptEnabled: false });
/** @type {Set<string>} */
const requests = new Set();
page.on("request", (request) => requests.add(request.url().split("#")[0]));
await page.goto(pathToFileURL(file).href);
const panel = page.locator("section:visible");

/** @type {(name: string, words: string[]) => Promise<void>} */
async function expect(name, words) {
  const text = await panel.innerText();
  for (const wanted of words) assert.ok(text.includes(wanted), `${name}: no ${wanted} in ${text}`);
  await photograph(page, `${screenshots}/review-${name}`);
}

/** @type {(selector: string) => Promise<void>} */
const press = (selector) => panel.locator(`${selector}:visible`).first().tap();

await expect("summary", ["Ваш PR", "Самые дорогие ошибки", markup]);
const losses = await panel.locator(".costliest:visible a > b").allInnerTexts();
assert.ok(losses.length > 2);
assert.deepEqual(losses, losses.toSorted().reverse());

await press("nav .on");
await expect("blunder", ["Партия 1, ход 1", "Грубая ошибка", "8/5 6/5", "зары 31", "Открыть в боте", markup]);
assert.match(await page.innerText(".row:target"), /\?\? −0,\d\d/);
const board = panel.locator(".board:visible");
const made = await board.screenshot();
await assertInSight(page, "section:visible nav label");
await press("nav label");
assert.notDeepEqual(await board.screenshot(), made, "the best play has other arrows");

// Neither a reload nor Back loses the place.
await press("nav .on");
await page.reload();
await expect("reply", ["4-2: 8/4 6/4"]);
await press("nav .on-error");
await expect("next-error", ["шибка: потеря"]);
await page.goBack();
await expect("reply", ["4-2: 8/4 6/4"]);
await press("nav .back-error");
await expect("blunder", ["Партия 1, ход 1"]);

// The end of a game lies just before the next game, and the list follows the keys.
await press(".next-game");
await assertInSight(page, ".row:target");
await press("nav .back");
await expect("ending", ["Партия 1, счёт 0:0", "+1"]);

// The keys follow the errors of the player who is chosen in the summary.
await page.emulateMedia({ colorScheme: "dark" });
await page.setViewportSize(SMALLEST);
await press("header a");
await press("[for=of-far]");
await press("nav .on-error");
for (let step = 0; step < 2; step++) {
  assert.match((await page.getAttribute(".row:target", "class")) ?? "", /far (error|blunder)/);
  await assertInSight(page, ".row:target");
  await press("nav .on-error");
}
await expect("smallest", ["шибка: потеря"]);

// The end of the last game, from the list.
await page.evaluate("window.scrollTo(0, document.body.scrollHeight)");
await page.locator(".row").last().tap();
await expect("last", [`Партия ${await page.locator(".game").count()},`]);
assert.equal(await panel.locator("nav .on").getAttribute("href"), null);

assert.equal(await page.locator("img, script").count(), 0);
assert.equal(requests.size, 1);
await browser.close();
