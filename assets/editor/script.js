// The board editor. It only writes a query; the bot checks that like any typed text.

/** @typedef {"short" | "long"} Game */
/** @typedef {0 | 1} Who 0 is the person, and 1 their opponent. */
/**
 * @typedef {object} Setup
 * @property {Game} game
 * @property {[number[], number[]]} sides The checkers on each side's own points 1 to 24, and on 25, the bar.
 * @property {number} turn
 * @property {[number, number]} dice Zeros before the roll.
 * @property {number} cube
 * @property {number} owner 0 for the centre, 1 for the person, 2 for their opponent.
 * @property {[number, number]} score
 * @property {number} length 0 for money.
 * @property {boolean} crawford
 * @property {[boolean, boolean]} [lent] A side's head was filled only to go with a checker placed outside its home.
 */
/** @typedef {{setup: Setup, otherGame: Setup | null, earlier: Setup[]}} Draft */
/** @typedef {{language?: string, homeLeft?: boolean, game?: Game, last?: Setup | null}} Launch */
/** @typedef {{TelegramWebviewProxy?: {postEvent(name: string, data: string): void}}} Host */

const CHECKERS = 15;
const HEAD = 24;
const BAR = 25;
/** The checkers that a point has room to show. */
const SLOTS = 5;
/** The place above them, which adds one more. */
const MORE = SLOTS + 1;
const HOME = 6;
const MOST_UNDONE = 200;
const BOTH = /** @type {const} */ ([0, 1]);

/** @type {(id: string) => HTMLInputElement} */
const element = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {(from: number, to: number) => number[]} */
const range = (from, to) => Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);

/**
 * What an address holds; nothing, if it has been damaged.
 * @param {() => string} read
 * @returns {object}
 */
function parsed(read) {
  try {
    return JSON.parse(read()) ?? {};
  } catch {
    return {};
  }
}

const fromTelegram = new URLSearchParams(location.hash.slice(1));
const host = /** @type {Host} */ (window);
const inTelegram =
  fromTelegram.has("tgWebAppPlatform") || fromTelegram.has("tgWebAppData") || "TelegramWebviewProxy" in host;
const packed = new URLSearchParams(location.search).get("setup") ?? "";
/** @type {Launch} */
const launch = parsed(() => atob(packed.replaceAll("-", "+").replaceAll("_", "/")));
const language = launch.language === "en" ? "en" : "ru";
/** @type {Record<string, string>} */
const texts = JSON.parse(element("data").textContent ?? "").texts[language];

/** @type {(game: Game, stacks: Record<number, number>) => Setup} */
function fresh(game, stacks) {
  const side = () => range(0, BAR).map((point) => stacks[point] ?? 0);
  return {
    game,
    sides: [side(), side()],
    turn: 0,
    dice: [0, 0],
    cube: 1,
    owner: 0,
    score: [0, 0],
    length: 0,
    crawford: false,
  };
}

/** @type {(game: Game) => Setup} */
const opening = (game) => fresh(game, game === "long" ? { [HEAD]: CHECKERS } : { 24: 2, 13: 5, 8: 3, 6: 5 });

const last = launch.last?.sides?.length === 2 && launch.last.dice && launch.last.score ? launch.last : null;
/** @type {Partial<Draft> & {launch?: string}} */
const stored = parsed(() => localStorage.getItem("draft") ?? "");
// What was being set up at this same address outlives a reload.
const draft = stored.launch === packed ? stored : {};
let setup = draft.setup ?? (last ? structuredClone(last) : opening(launch.game === "long" ? "long" : "short"));
/** The board that was left when the game was switched. */
let otherGame = draft.otherGame ?? null;
const earlier = draft.earlier ?? [];
/** @type {Who} */
let placing = 0;

/** @type {(side: number[]) => number} */
const checkers = (side) => side.reduce((sum, count) => sum + count, 0);

/**
 * A side's own number for a point that the board calls `point`.
 * @type {(who: Who, point: number) => number}
 */
function own(who, point) {
  if (who === 0 || point === BAR) return point;
  return setup.game === "short" ? 25 - point : ((point + 11) % 24) + 1;
}

/** @type {(side: number[]) => boolean} */
const isHome = (side) => checkers(side.slice(HOME + 1)) === 0;

/**
 * Whose checkers stand on a point of the board.
 * @type {(point: number) => Who | undefined}
 */
const holder = (point) => BOTH.find((who) => setup.sides[who][own(who, point)] > 0);

/**
 * Sets a stack. In long nardy checkers come off the head and go back to it, unless a side is bearing off.
 * @type {(who: Who, point: number, count: number) => void}
 */
function place(who, point, count) {
  const side = setup.sides[who];
  const at = own(who, point);
  const lent = setup.lent ?? [false, false];
  lent[who] = at !== HEAD && (lent[who] || isHome(side));
  setup.lent = lent;
  side[at] = count;
  const headIsTaken = setup.sides[1 - who][12] > 0;
  if (setup.game !== "long" || at === HEAD || headIsTaken) return;
  const placed = side.slice(0, HEAD);
  side[HEAD] = lent[who] && isHome(placed) ? 0 : Math.max(0, CHECKERS - checkers(placed));
}

/**
 * A tap on a point's `slot`th checker from the edge, or with 0 on its number.
 * @type {(who: Who, point: number, slot: number) => void}
 */
function tap(who, point, slot) {
  const count = setup.sides[who][own(who, point)];
  if (slot === MORE) place(who, point, Math.min(CHECKERS, Math.max(MORE, count + 1)));
  else if (slot > 0 && slot === Math.min(count, SLOTS)) place(who, point, count - 1);
  else place(who, point, slot);
}

/**
 * Whether a side holds six points in a row with none of the other's checkers past them.
 * @type {(who: Who) => boolean}
 */
function shutsIn(who) {
  const leading = setup.sides[1 - who].findIndex((count) => count > 0);
  const isHeld = (/** @type {number} */ point) => setup.sides[who][own(1, point)] > 0;
  return range(1, leading - 6).some((first) => range(first, first + 5).every(isHeld));
}

/**
 * The name of the text that says why the board cannot be sent, if it cannot.
 * @returns {string | undefined}
 */
function problem() {
  const isLong = setup.game === "long";
  if (setup.sides.some((side) => checkers(side) > CHECKERS)) return "too-many";
  if (isLong && setup.sides.some((side) => checkers(side) < CHECKERS && !isHome(side))) return "too-few";
  if (isLong && BOTH.some(shutsIn)) return "shut-in";
  return undefined;
}

/** @returns {string} */
function query() {
  const stacks = (/** @type {number[]} */ side) =>
    range(1, BAR)
      .reverse()
      .filter((point) => side[point] > 0)
      .map((point) => `${point === BAR ? "бар" : point}:${side[point]}`)
      .join(" ");
  const words = [
    `${stacks(setup.sides[0])} / ${stacks(setup.sides[1])}`,
    setup.game === "long" ? "длинные своя" : "короткие своя",
    setup.turn === 1 && "ход соперника",
    setup.dice[0] > 0 && `зары ${setup.dice.join("")}`,
    setup.cube > 1 && `куб ${setup.cube} ${["в центре", "мой", "чужой"][setup.owner]}`,
    setup.length > 0 && `счёт ${setup.score.join("-")} до ${setup.length}`,
    mayBeCrawford() && setup.crawford && "кроуфорд",
  ];
  return words.filter(Boolean).join(" ");
}

/** @returns {boolean} */
const mayBeCrawford = () =>
  setup.cube === 1 && setup.score.filter((points) => points === setup.length - 1).length === 1;

/** @type {(tag: string, className: string, text?: string) => HTMLElement} */
const make = (tag, className, text = "") =>
  Object.assign(document.createElement(tag), { className, textContent: text });

/** @type {(point: number, bottom: boolean) => HTMLElement} */
function column(point, bottom) {
  const isBar = point === BAR;
  const box = make("div", `point ${bottom ? "bottom" : "top"} ${isBar ? "bar" : ""} ${point % 2 ? "" : "even"}`);
  if (isBar && setup.game === "long") return box;
  const barOwner = bottom ? 0 : 1;
  // A stack is changed in its own colour, whichever is being placed.
  const who = isBar ? barOwner : (holder(point) ?? placing);
  const count = setup.sides[who][own(who, point)];
  const name = isBar ? texts.bar : String(point);
  for (const slot of range(0, MORE)) {
    const button = make("button", slot === 0 ? "number" : "", slot === 0 ? name : "");
    button.id = `${isBar ? `bar${barOwner}` : `point${point}`}-${slot}`;
    button.ariaLabel = `${name}: ${slot === MORE ? "+1" : slot}`;
    const tally = slot === SLOTS && count > SLOTS ? String(count) : "";
    if (slot === MORE && count >= SLOTS) button.append(make("i", "more", "+"));
    else if (slot > 0 && slot <= count) button.append(make("i", who ? "checker dark" : "checker", tally));
    button.onclick = () => undoably(() => tap(who, point, slot));
    box.append(button);
  }
  return box;
}

/** @type {(id: string, options: [string | number, string][], chosen: string | number) => void} */
function fill(id, options, chosen) {
  element(id).replaceChildren(...options.map(([value, label]) => new Option(label, String(value))));
  element(id).value = String(chosen);
}

/** @returns {void} */
function drawOptions() {
  /** @type {(numbers: number[]) => [number, string][]} */
  const listed = (numbers) => [...new Set(numbers)].map((number) => [number, String(number)]);
  const rolls = range(1, 6)
    .reverse()
    .flatMap((high) =>
      range(1, high)
        .reverse()
        .map((low) => 10 * high + low),
    );
  fill("dice", [[0, "—"], ...listed(rolls)], 10 * setup.dice[0] + setup.dice[1]);
  const owners = [texts.centre, texts.mine, texts.theirs];
  const cubes = [
    "1 0",
    ...[2, 4, 8, 16, 32, 64].flatMap((value) => [`${value} 1`, `${value} 2`]),
    `${setup.cube} ${setup.owner}`,
  ];
  fill(
    "cube",
    [...new Set(cubes)].map((cube) => [cube, `${cube.split(" ")[0]}, ${owners[Number(cube.slice(-1))]}`]),
    `${setup.cube} ${setup.owner}`,
  );
  fill("length", [[0, texts.money], ...listed([...range(1, 25), setup.length || 1])], setup.length);
  for (const who of BOTH) fill(`score-${who}`, listed(range(0, setup.length - 1)), setup.score[who]);
  for (const label of document.querySelectorAll(".match")) label.toggleAttribute("hidden", setup.length === 0);
  element("crawford-label").hidden = !mayBeCrawford();
  element("crawford").checked = setup.crawford;
  element("game").value = setup.game;
  element("turn").value = String(setup.turn);
}

/** @returns {void} */
function draw() {
  const rows = [[...range(13, 18), BAR, ...range(19, 24)], [...range(1, 6), BAR, ...range(7, 12)].reverse()];
  element("board").className = setup.game;
  element("board").replaceChildren(
    ...rows.flatMap((row, index) => (launch.homeLeft ? row.reverse() : row).map((point) => column(point, index === 1))),
  );
  for (const who of BOTH) {
    const pips = setup.sides[who].reduce((sum, count, point) => sum + count * point, 0);
    element(`side-${who}`).ariaPressed = String(placing === who);
    const count = checkers(setup.sides[who]);
    const off = count > 0 && count < CHECKERS ? [`${texts.off} ${CHECKERS - count}`] : [];
    const figures = [`${texts.pips} ${pips}`, `${texts.checkers} ${count}`, ...off];
    element(`side-${who}`).lastElementChild?.replaceChildren(figures.join(" · "));
  }
  drawOptions();
  const isBare = setup.sides.some((side) => checkers(side) === 0);
  const fault = problem();
  element("note").textContent = texts[fault ?? "hint"];
  element("note").className = fault ? "problem" : "";
  element("query").textContent = isBare || fault ? "" : query();
  element("send").textContent = isBare ? texts["no-checkers"] : texts[inTelegram ? "send" : "copy"];
  element("send").disabled = isBare || Boolean(fault);
  element("undo").disabled = earlier.length === 0;
}

/** @returns {void} */
function keep() {
  try {
    localStorage.setItem("draft", JSON.stringify({ launch: packed, setup, otherGame, earlier }));
  } catch {
    // With storage closed to it, the page works as well until it is reloaded.
  }
}

/** @type {(act: () => void) => void} */
function undoably(act) {
  const before = structuredClone(setup);
  act();
  if (JSON.stringify(before) !== JSON.stringify(setup)) earlier.push(before);
  earlier.splice(0, earlier.length - MOST_UNDONE);
  keep();
  draw();
}

/**
 * Speaks to Telegram by its documented events, so the page loads nothing from a site that may be filtered.
 * @type {(name: string, data: object) => void}
 */
function tellTelegram(name, data) {
  const proxy = host.TelegramWebviewProxy;
  if (proxy) proxy.postEvent(name, JSON.stringify(data));
  else window.parent.postMessage(JSON.stringify({ eventType: name, eventData: data }), "*");
}

/** @returns {Promise<void>} */
async function send() {
  if (inTelegram) return tellTelegram("web_app_data_send", { data: query() });
  // Where the clipboard is closed to the page, the query is at least selected.
  getSelection()?.selectAllChildren(element("query"));
  try {
    await navigator.clipboard.writeText(query());
    element("send").textContent = texts.copied;
  } catch {
    element("send").textContent = texts["not-copied"];
  }
}

/** @type {(id: string, event: "click" | "change", act: (value: string) => void) => void} */
function on(id, event, act) {
  element(id).addEventListener(event, () => undoably(() => act(element(id).value)));
}

/**
 * Goes to another board. One of the other game is put aside, for when the game is switched back.
 * @type {(next: Setup) => void}
 */
function goTo(next) {
  if (next.game !== setup.game) otherGame = setup;
  setup = next;
}

/**
 * Begins another position in the same match.
 * @type {(next: Setup) => void}
 */
function begin(next) {
  goTo({ ...next, score: setup.score, length: setup.length, crawford: setup.crawford });
  placing = 0;
}

/** @type {(changes: Partial<Setup>) => void} */
function change(changes) {
  setup = { ...setup, ...changes };
}

on("game", "change", (game) => goTo(otherGame ?? opening(game === "long" ? "long" : "short")));
on("opening", "click", () => begin(opening(setup.game)));
on("empty", "click", () => begin(fresh(setup.game, {})));
on("last", "click", () => goTo(structuredClone(last ?? setup)));
element("undo").addEventListener("click", () => {
  goTo(earlier.pop() ?? setup);
  keep();
  draw();
});
on("turn", "change", (turn) => change({ turn: Number(turn) }));
on("dice", "change", (roll) => change({ dice: [Math.floor(Number(roll) / 10), Number(roll) % 10] }));
on("cube", "change", (cube) => change({ cube: Number.parseInt(cube, 10), owner: Number(cube.slice(-1)) }));
on("length", "change", (length) => {
  const most = Math.max(0, Number(length) - 1);
  change({ length: Number(length), score: [Math.min(setup.score[0], most), Math.min(setup.score[1], most)] });
});
on("crawford", "change", () => change({ crawford: element("crawford").checked }));
for (const who of BOTH) {
  on(`score-${who}`, "change", (points) => setup.score.splice(who, 1, Number(points)));
  on(`side-${who}`, "click", () => {
    placing = who;
  });
}
element("send").addEventListener("click", send);
element("last").hidden = !last;
element("undo").title = texts.undo;
element("undo").ariaLabel = texts.undo;

document.documentElement.lang = language;
for (const node of document.querySelectorAll("[data-text]"))
  node.textContent = texts[node.getAttribute("data-text") ?? ""];
for (const [name, colour] of Object.entries(parsed(() => fromTelegram.get("tgWebAppThemeParams") ?? ""))) {
  if (/^#[0-9a-f]{6}$/i.test(String(colour))) document.documentElement.style.setProperty(`--${name}`, String(colour));
}
draw();
if (inTelegram) for (const name of ["web_app_ready", "web_app_expand"]) tellTelegram(name, {});
