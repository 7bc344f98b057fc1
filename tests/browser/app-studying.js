// The scenes in which a position is set up and explored, and a review is read.

/** @import { Page } from "playwright-core" */
/** @import { Scene } from "./app.js" */
import assert from "node:assert/strict";
import { assertInSight, drag, phone, photograph, SMALLEST, tap } from "./browser.js";

/** @type {(page: Page, selector: string, pattern: RegExp) => Promise<void>} */
const shows = (page, selector, pattern) => page.locator(selector, { hasText: pattern }).first().waitFor();

/** @type {Scene} */
export async function setup(browser, [link], screenshots) {
  const page = await phone(browser);
  await page.goto(link);
  await tap(page, "tab-position empty");
  await shows(page, "#headline", /Поставьте свои шашки/);

  // Two checkers on the ace point against two are a certain win.
  await tap(page, "point1-2 side-1 point24-2");
  await shows(page, "#headline", /100,0%/);

  await tap(page, "side-0 opening");
  await page.selectOption("#dice", "31");
  await shows(page, "#play-0", /8\/5 6\/5/);
  await photograph(page, `${screenshots}-plays`);

  // A play that is tried by hand gets its cost and its reason.
  await tap(page, "try point24 point13");
  await shows(page, "#toast", /не ходит/);
  await drag(page, "point6-5", "point5-1");
  await tap(page, "done");
  await shows(page, "#verdict", /24\/21 6\/5.*шибка: −0,\d{3}/);
  await shows(page, ".panel .text", /8\/5 6\/5/);
  await photograph(page, `${screenshots}-trial`);

  // A tap on an empty point makes it.
  await tap(page, "again point5 done");
  await shows(page, "#verdict", /Верно/);
  await tap(page, "go");
  await shows(page, "#query", /^24:2 13:5 8:2 6:4 5:2 \/ 24:2 13:5 8:3 6:5 .*ход соперника/);

  // The address holds the position, and a game goes on from it.
  await page.selectOption("#turn", "0");
  await page.selectOption("#dice", "65");
  await shows(page, "#query", /зары 65/);
  await page.setViewportSize({ width: 1100, height: 700 });
  await page.reload();
  await shows(page, "#query", /^24:2 13:5 8:2 6:4 5:2 \/ .*зары 65/);
  await photograph(page, `${screenshots}-desktop`);
  await tap(page, "play-on start");
  await page.waitForSelector(".movable");
  assert.match(page.url(), /to=match/);
  assert.match(await page.innerText("#side-0"), /пипы 163/);

  // The link has been used, so it lets no other browser in.
  const stranger = await phone(browser, { locale: "en" });
  await stranger.goto(link);
  await shows(stranger, "#failure", /Send \/app/);
}

/** @type {Scene} */
export async function review(browser, [link], screenshots) {
  const page = await phone(browser, { viewport: SMALLEST, colorScheme: "dark" });
  await page.goto(link);
  await tap(page, "tab-reviews");
  await page.locator("a.line").tap();
  await tap(page, "followed-0");
  const losses = await page.locator(".mistake b").allInnerTexts();
  assert.ok(losses.length > 2);
  assert.deepEqual(losses, losses.toSorted().reverse());
  await photograph(page, `${screenshots}-summary`);

  await page.locator(".mistake", { hasText: "3-1: 6/2" }).tap();
  await shows(page, "#words", /8\/5 6\/5/);
  assert.match(page.url(), /to=review\/\d+\/0$/);
  for (const selector of ["#verdict b >> nth=0", "#best", "#later-mistake"]) await assertInSight(page, selector);
  await photograph(page, `${screenshots}-turn`);
  await tap(page, "best");
  assert.equal(await page.locator(".arrow.best").count(), 2);

  await tap(page, "retry point8 point6 done");
  await shows(page, "#verdict", /8\/5 6\/5.*Верно/);
  await tap(page, "leave");

  // The keys for mistakes follow one player.
  for (let step = 0; step < 2; step++) {
    await tap(page, "later-mistake");
    assert.match(await page.innerText("#verdict"), /шибка.*Анна/s);
  }

  // Every turn has an address, the arrow keys step through the turns, and the chart leads to one.
  const [address, verdict] = [page.url(), await page.innerText("#verdict")];
  await page.keyboard.press("ArrowRight");
  assert.notEqual(await page.innerText("#verdict"), verdict);
  await page.goto(address);
  assert.equal(await page.innerText("#verdict"), verdict);
  await page.locator("#chart").evaluate((chart) => chart.scrollIntoView({ block: "center" }));
  await page.tap("#chart", { position: { x: 302, y: 40 } });
  assert.match(await page.innerText("#verdict"), /^пас/);
  await tap(page, "retry take");
  await shows(page, "#verdict", /тейк.*Верно/);
}
