// Drives the static editor in Chromium at phone size, and prints what the page sends to the bot.
// Arguments: the page's file, a folder for screenshots, and query strings that the bot gave. The first one opens the
// page for setting up, and the positions in the others are sent back untouched.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { assertInSight, asTelegram, drag, launch, phone, photograph, SMALLEST, tap } from "./browser.js";

const [file, screenshots, search, ...untouched] = process.argv.slice(2);

const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(readFileSync(file)));
await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
const address = `http://127.0.0.1:${port}/?`;
const browser = await launch();

/** @type {(name: string, data: string) => void} */
function printSent(name, data) {
  if (name === "web_app_data_send") console.log(JSON.parse(data).data);
}

/** @type {(page: Page, values: Record<string, string>) => Promise<void>} */
async function choose(page, values) {
  for (const [id, value] of Object.entries(values)) await page.selectOption(`#${id}`, value);
}

// A mid-game position from an empty board, in 15 taps.
const light = await phone(browser);
await light.goto(address + search + (await asTelegram(light, "light", printSent)));
assert.match(await light.innerText("#query"), /^6:2 \/ 5:2 .*куб 2 чужой/);
await tap(light, "empty point24-2 point13-3 point8-3 point7-2 point6-3 point5-2");
await tap(light, "side-1 bar1-1 point1-1 point12-4 point17-2 point19-4 point20-2 point21-1");
assert.match(await light.innerText("#side-0"), /пипы 153 · шашки 15/);
assert.match(await light.locator("#point19").evaluate((place) => place.ariaLabel ?? ""), /^6: чёрных 4/);
await tap(light, "point22-1");
assert.ok(await light.isDisabled("#send"), "16 checkers may not be sent");
assert.match(await light.innerText("#note"), /^У соперника шашек: 16/);
await tap(light, "point22-1");
assert.doesNotMatch(await light.innerText("#query"), /куб/, "an empty board keeps no cube");
await photograph(light, `${screenshots}/editor-light`);
// A double tap sends once.
await light.locator("#send").dblclick();

// In long nardy the head gives up what is placed.
const dark = await phone(browser);
const fragment = await asTelegram(dark, "dark", printSent);
await dark.goto(address + search + fragment);
await choose(dark, { game: "long" });
await tap(dark, "point19-2 point18-1 side-1 point7-1 point8-1");
await choose(dark, { turn: "1", dice: "52", length: "7", "score-0": "6", "score-1": "2" });
await tap(dark, "crawford");
await photograph(dark, `${screenshots}/editor-dark`);
await tap(dark, "send");

for (const search of untouched) {
  await dark.goto(address + search + fragment);
  await tap(dark, "send");
}

const plain = await phone(browser, { viewport: SMALLEST, permissions: ["clipboard-read", "clipboard-write"] });
await plain.goto(address + search);
await tap(plain, "opening send");
assert.match(await plain.evaluate("navigator.clipboard.readText()"), /^24:2 13:5 8:3 6:5 \/ 24:2 13:5 8:3 6:5 /);

/** @type {(pattern: RegExp) => Promise<void>} */
const reads = async (pattern) => assert.match(await plain.innerText("#query"), pattern);
/** @type {(pattern: RegExp) => Promise<void>} */
async function complains(pattern) {
  assert.match(await plain.innerText("#note"), pattern);
  assert.ok(await plain.isDisabled("#send"));
  await assertInSight(plain, "#note");
}
const boardTop = () => plain.evaluate("document.querySelector('.board').getBoundingClientRect().top + scrollY");

// The top checker comes off a stack of any height. The place above five adds one, and does nothing on an emptier point.
const topAtFirst = await boardTop();
await tap(plain, "point13-5 point6-6 point4-6");
await reads(/^24:2 13:4 8:3 6:6 \//);
await tap(plain, "point6-5");
await reads(/^24:2 13:4 8:3 6:5 \//);
assert.match(await plain.innerText("#side-0"), /снято 1/);
assert.equal(await boardTop(), topAtFirst);
await photograph(plain, `${screenshots}/editor-smallest`);

// A stack keeps its colour; undo, a reload and a change of game lose nothing.
await tap(plain, "point12-2");
await reads(/^24:2 13:4 8:3 6:5 \/ 24:2 13:2 /);
await plain.reload();
await choose(plain, { game: "long" });
await choose(plain, { game: "short" });
await reads(/^24:2 13:4 8:3 6:5 \/ 24:2 13:2 /);
await tap(plain, "undo undo undo");
await reads(/^24:2 13:4 8:3 6:5 \/ 24:2 13:5 /);

// A checker can be dragged, and a stack can be set by keyboard.
await drag(plain, "point8-3", "point5-1");
await plain.focus("#point5");
for (const key of ["ArrowRight", "1"]) await plain.keyboard.press(key);
await reads(/^24:2 13:4 8:2 6:5 5:1 4:1 \//);

// A new board keeps no option, and the side that is being placed stays as it was.
await choose(plain, { turn: "1", dice: "52", cube: "2 0", length: "7", "score-0": "3" });
await tap(plain, "side-1 empty point20-1 side-0 point6-1");
await reads(/^6:1 \/ 5:1 короткие своя$/);

// The Crawford game has a centred cube and one side alone a point from the end.
await choose(plain, { length: "7", "score-0": "6" });
await tap(plain, "crawford");
await reads(/кроуфорд$/);
await choose(plain, { cube: "2 0" });
await reads(/до 7$/);
await choose(plain, { cube: "1 centre", "score-1": "6" });
await reads(/до 7$/);
await choose(plain, { length: "5" });
await complains(/до 5 не бывает счёта 6:6/);

// A stray checker outside home, taken back, leaves a bear-off as it was.
await choose(plain, { game: "long" });
await tap(plain, "empty point6-3 point5-2 side-1 point18-1 side-0 point7-1");
await complains(/^У вас шашек: 6/);
await tap(plain, "point7-1");
await reads(/^6:3 5:2 \/ 6:1 /);

// A checker that is taken away goes back to the head, and a head that was set by hand stays so.
await tap(plain, "point6-0 point5-0 point22-1 point5-1");
await reads(/^24:13 22:1 5:1 \//);
await tap(plain, "point22-1");
await reads(/^24:14 5:1 \//);
await plain.focus("#point24");
await plain.keyboard.press("9");
await tap(plain, "point20-5");
await reads(/^24:9 20:5 5:1 \//);

await tap(plain, "opening point23-1 point22-1 point21-1 point20-1 point19-1");
await complains(/^Ваш блок с 24 по 19/);
await tap(plain, "side-1 point18-1");
assert.ok(await plain.isEnabled("#send"));

await plain.evaluate("navigator.clipboard.writeText = () => Promise.reject(new Error('refused')); null");
await tap(plain, "send");
assert.match(await plain.innerText("#send"), /^Не скопировалось/);

await plain.addStyleTag({ content: "body, body :is(p, span, output) { font: 22px 'DejaVu Sans' !important }" });
await photograph(plain, `${screenshots}/editor-large-text`);

await browser.close();
server.close();
