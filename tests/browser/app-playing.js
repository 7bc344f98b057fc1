// The scenes in which whole games are played by touch. The dice are random, so the player must cope with any turn.

/** @import { Page } from "playwright-core" */
/** @import { Scene } from "./app.js" */
import assert from "node:assert/strict";
import { assertInSight, asTelegram, phone, photograph, SMALLEST, tap } from "./browser.js";

/** The most that the first load may take, compressed. */
const MAX_BYTES = 150_000;

/**
 * Waits until the person has something to do, and says what to tap for it: a checker that can move, or else the first
 * of `buttons` that is there. The name is `over` at the end of the game.
 * @type {(page: Page, buttons: string[]) => Promise<{name: string, x: number, y: number}>}
 */
async function nextTap(page, buttons) {
  const find = (/** @type {string[]} */ buttons) => {
    const screen = document.querySelector("main.with-board[aria-busy=false]");
    if (screen?.classList.contains("over")) return { name: "over", x: 0, y: 0 };
    for (const name of buttons) {
      const target = screen?.querySelector(name === "checker" ? ".movable" : `.bar #${name}:enabled`);
      const box = target?.getBoundingClientRect();
      if (box) return { name, x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }
    return null;
  };
  const found = await (await page.waitForFunction(find, buttons, { polling: 10 })).jsonValue();
  assert.ok(found);
  return found;
}

/** A player who takes every double, answers every counting pause, and keeps every mistake. */
const USUAL_TAPS = ["done", "checker", "roll", "take", "lead-0", "go"];

/**
 * Plays until the game is over or `isWanted` names the next tap, and returns the names of the taps that it made.
 * @type {(page: Page, buttons?: string[], isWanted?: (name: string) => boolean) => Promise<string[]>}
 */
async function play(page, buttons = USUAL_TAPS, isWanted = () => false) {
  const taps = [];
  for (;;) {
    const { name, x, y } = await nextTap(page, buttons);
    if (name === "over" || isWanted(name)) return taps;
    // A touch reaches a button a moment after it ends, so the loop could press twice. A click reaches it at once.
    await (name === "checker" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    taps.push(name);
    assert.ok(taps.length < 1500, `the game is stuck at ${name}`);
  }
}

/** @type {(page: Page, name: string) => Promise<string[]>} */
const playUntil = (page, name) => play(page, USUAL_TAPS, (next) => next === name);

/** @type {(page: Page, seat: number) => Promise<number>} */
const pipsOf = async (page, seat) => Number(/пипы (\d+)/.exec(await page.innerText(`#side-${seat}`))?.[1]);

/** @type {(page: Page) => Promise<(string | null)[]>} */
const checkersOf = (page) =>
  page.locator("[id^=point]").evaluateAll((places) => places.map((place) => place.ariaLabel));

/** @type {(page: Page) => Promise<void>} */
async function dragAndUndo(page) {
  const [before, pips] = [await checkersOf(page), await pipsOf(page, 0)];
  const { x, y } = await nextTap(page, ["checker"]);
  await page.mouse.move(x, y);
  await page.mouse.down();
  const landing = await page.locator(".target").last().boundingBox();
  assert.ok(landing, "a checker in the hand shows where it may land");
  await page.mouse.move(landing.x + landing.width / 2, landing.y + landing.height / 2, { steps: 2 });
  await page.mouse.up();
  await page.mouse.move(0, 0);
  assert.ok((await pipsOf(page, 0)) < pips);
  await tap(page, "undo");
  assert.deepEqual(await checkersOf(page), before);
}

/** @type {(page: Page) => Promise<void>} */
async function moveByKeyboard(page) {
  const before = await checkersOf(page);
  await page.focus("#point6");
  // The landings show when the focus comes to a checker that can move.
  for (let step = 0; (await page.locator(".target").count()) === 0; step++) {
    assert.ok(step < 30, "the keyboard reaches a checker that can move");
    await page.keyboard.press(step === 14 ? "ArrowUp" : "ArrowRight");
  }
  await page.keyboard.press("Enter");
  assert.notDeepEqual(await checkersOf(page), before);
  await page.keyboard.press("Backspace");
  assert.deepEqual(await checkersOf(page), before);
}

/** @type {(page: Page) => Promise<void>} */
async function switchAidMidPlay(page) {
  const { x, y } = await nextTap(page, ["checker"]);
  await page.touchscreen.tap(x, y);
  await page.waitForSelector("#undo:enabled");
  const begun = await checkersOf(page);
  await tap(page, "menu");
  await Promise.all([page.waitForResponse("**/api/act"), tap(page, "aid-roll")]);
  await page.waitForSelector("main[aria-busy=false]");
  assert.deepEqual(await checkersOf(page), begun);
  await tap(page, "close undo");
}

/** @type {Scene} */
export async function short(browser, [link], screenshots) {
  const page = await phone(browser);
  await page.goto(link);
  await page.selectOption("#level", "beginner");
  const files = await page.evaluate(() =>
    /** @type {PerformanceResourceTiming[]} */ (performance.getEntries()).filter((entry) => entry.transferSize > 0),
  );
  const bytes = files.reduce((sum, file) => sum + file.transferSize, 0);
  assert.ok(bytes > 10_000 && bytes < MAX_BYTES, `the page took ${bytes} bytes`);
  assert.ok(files.every((file) => new URL(file.name).origin === new URL(link).origin));
  assert.doesNotMatch(page.url(), /key=/);
  console.log(`The app loads in ${bytes} bytes.`);
  await photograph(page, `${screenshots}-start`);

  await tap(page, "start");
  await playUntil(page, "checker");
  await dragAndUndo(page);
  await moveByKeyboard(page);
  await switchAidMidPlay(page);

  // The opponent's plays are written in their own numbers, so the board has those too.
  const theirs = await page.locator(".outer-rows .number").allTextContents();
  assert.deepEqual([theirs.length, theirs[0], theirs[23]], [24, "24", "1"]);

  // A tap for each die and one to confirm make a turn. Its answer is lost, and yet it is made, and only once.
  const isDouble = (await page.locator(".seat0 .die").count()) === 4;
  assert.ok((await playUntil(page, "done")).length <= (isDouble ? 4 : 2));
  await photograph(page, `${screenshots}-turn`);
  /** @type {import("../../assets/app/api").Match | undefined} */
  let made;
  /** @type {(route: import("playwright-core").Route) => Promise<void>} */
  const loseAnswer = async (route) => {
    made = await (await route.fetch()).json();
    await route.abort();
  };
  await page.route("**/api/act", loseAnswer, { times: 1 });
  const repeated = page.waitForResponse("**/api/act");
  await tap(page, "board-dice");
  assert.deepEqual((await (await repeated).json()).error.match.history, made?.history);

  await playUntil(page, "checker");
  const before = await checkersOf(page);
  await page.reload();
  await nextTap(page, USUAL_TAPS);
  assert.deepEqual(await checkersOf(page), before);

  await play(page);
  await photograph(page, `${screenshots}-over`);
  await assertInSight(page, "#rematch");
}

/** @type {Scene} */
export async function long(browser, [link], screenshots) {
  // The page is opened as Telegram opens it. The bot has tests of its own for `initData`, so here the key stands in.
  const page = await phone(browser, { viewport: SMALLEST });
  /** @type {string[]} */
  const events = [];
  const [address, key] = link.split("#key=");
  const fragment = await asTelegram(page, "dark", (name) => events.push(name));
  /** @type {(route: import("playwright-core").Route) => Promise<void>} */
  const swapCredential = (route) => {
    assert.deepEqual(route.request().postDataJSON(), { initData: "user=5&hash=0" });
    return route.continue({ postData: JSON.stringify({ key }) });
  };
  await page.route("**/api/sign-in", swapCredential, { times: 1 });
  await page.goto(`${address}${fragment}&tgWebAppData=user%3D5%26hash%3D0`);
  await tap(page, "game-long has-cube");
  await page.selectOption("#level", "beginner");
  await tap(page, "start");
  assert.ok(events.includes("web_app_ready"));

  await playUntil(page, "checker");
  await tap(page, "hint");
  await page.waitForSelector(".arrow.best");
  await photograph(page, `${screenshots}-hint`);
  for (const selector of ["#side-0", "#side-1", "#done"]) await assertInSight(page, selector);

  // One turn is played with the animations on.
  await tap(page, "menu");
  await tap(page, "aid-tutor");
  await page.waitForSelector("main[aria-busy=false]");
  await tap(page, "close");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await playUntil(page, "done");
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (/** @type {Parameters<Element["animate"]>} */ ...details) {
      document.body.classList.add(`animated-${[...this.classList].join("-")}`);
      return animate.apply(this, details);
    };
  });
  await tap(page, "done");
  await page.waitForSelector("body.animated-die-dark.animated-checker-dark");
  await page.emulateMedia({ reducedMotion: "reduce" });

  await page.reload();
  await play(page, ["finish", ...USUAL_TAPS]);
  await photograph(page, `${screenshots}-over`);
}

/** @type {Scene} */
export async function duel(browser, links, screenshots) {
  const pages = await Promise.all(links.map(() => phone(browser, { viewport: SMALLEST })));
  await Promise.all(pages.map((page, index) => page.goto(links[index])));
  // Neither page is reloaded, so the game goes on only if each sees the other's moves arrive.
  const taps = await Promise.all(pages.map((page) => play(page)));
  for (const made of taps) assert.ok(made.includes("done"));
  const [first, second] = pages;
  assert.deepEqual(
    [await pipsOf(first, 0), await pipsOf(first, 1)],
    [await pipsOf(second, 1), await pipsOf(second, 0)],
  );
  await photograph(first, `${screenshots}-over`);
}
