// Drives the app in Chromium, against the running bot.
// Arguments: the name of a scene, a link from `/app` for each of its players, and a folder for screenshots.

import { duel, long, short } from "./app-playing.js";
import { review, setup } from "./app-studying.js";
import { launch } from "./browser.js";

/** @typedef {(browser: import("playwright-core").Browser, links: string[], screenshots: string) => Promise<void>} Scene */

/** @type {Record<string, Scene>} */
const SCENES = { short, long, duel, setup, review };
const [scene, ...links] = process.argv.slice(2, -1);

const browser = await launch();
try {
  await SCENES[scene](browser, links, `${process.argv.at(-1)}/app-${scene}`);
} finally {
  await browser.close();
}
