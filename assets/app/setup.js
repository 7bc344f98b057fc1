// Changes to a position that is being set up, and the few checks that the editor must make with no bot to ask.

/** @import { Game, Labels, Position, Seat, Side } from "./api" */
/** @import { Spot } from "./layout.js" */
import { range } from "./dom.js";
import { SLOTS, slotsOn } from "./layout.js";
import { BAR, CHECKERS, HEAD, OFF, onBoard, other, ownLabels, ownPoint, SEATS } from "./position.js";
import { t } from "./texts.js";

/** @typedef {{hasCube: boolean, beavers: boolean, draws: boolean, koks: boolean}} HouseRules */

const HOME = 6;
/** @type {Record<Game, Record<number, number>>} */
const OPENINGS = { short: { 24: 2, 13: 5, 8: 3, 6: 5 }, long: { [HEAD]: CHECKERS } };

/** @type {(side: Side) => boolean} */
const isHome = (side) => side.slice(HOME + 1).every((count) => count === 0);

/**
 * A board with the checkers at the start or with none, played for money under a chat's rules.
 * @type {(game: Game, rules: HouseRules, isEmpty?: boolean) => Position}
 */
export function freshPosition(game, { hasCube, beavers, draws, koks }, isEmpty = false) {
  const side = () => range(OFF, BAR).map((point) => (isEmpty ? 0 : (OPENINGS[game][point] ?? 0)));
  return fitted({
    game,
    sides: [side(), side()],
    turn: 0,
    dice: null,
    cube: { value: 1, owner: null },
    doubled: false,
    score: null,
    jacoby: false,
    hasCube,
    beavers,
    koks,
    lastRoll: draws ? 1 : null,
    dark: false,
  });
}

/** @type {(position: Position) => boolean} */
export const mayBeCrawford = ({ score, cube, hasCube }) =>
  hasCube && cube.value === 1 && score?.points.filter((points) => points === score.length - 1).length === 1;

/** @type {(position: Position, seat: Seat) => boolean} */
export const mayDouble = ({ hasCube, cube, score }, seat) => hasCube && cube.owner !== other(seat) && !score?.crawford;

/**
 * Drops the options that have lost their meaning, so that none stays in force out of sight.
 * @type {(position: Position) => Position}
 */
export function fitted(position) {
  const { game, score, hasCube } = position;
  const isMoneyWithCube = hasCube && !score;
  const next = {
    ...position,
    score: score && { ...score, crawford: score.crawford && mayBeCrawford(position) },
    jacoby: position.jacoby && isMoneyWithCube,
    beavers: position.beavers && isMoneyWithCube,
    koks: position.koks && game === "long",
    lastRoll: game === "long" ? position.lastRoll : null,
  };
  return { ...next, doubled: next.doubled && !next.dice && mayDouble(next, next.turn) };
}

/**
 * Whether a seat's head is open to it in long nardy.
 * @type {(position: Position, seat: Seat) => boolean}
 */
const hasHead = ({ game, sides }, seat) => game === "long" && sides[other(seat)][ownPoint(game, 1, HEAD)] === 0;

/**
 * Sets a stack. In long nardy a side that is not bearing off has all 15 checkers, so they come off the head and go back
 * to it. A head that was set by hand is left alone until the side has too many.
 * @type {(position: Position, seat: Seat, own: number, count: number) => Position}
 */
export function withStack(position, seat, own, count) {
  const before = position.sides[seat];
  const sides = structuredClone(position.sides);
  const side = sides[seat];
  side[own] = Math.max(0, Math.min(CHECKERS, count));
  if (own === HEAD || !hasHead(position, seat)) return { ...position, sides };
  const isFirstOutside = onBoard(before) === 0 && !isHome(side);
  const wasWhole = onBoard(before) === CHECKERS && !isHome(before);
  const missing = CHECKERS - onBoard(side);
  if (isFirstOutside || wasWhole || missing < 0) side[HEAD] = Math.max(0, side[HEAD] + missing);
  return { ...position, sides };
}

/**
 * Moves one checker, or with `to` as `OFF` takes it away.
 * @type {(position: Position, seat: Seat, from: number, to: number) => Position}
 */
export function withCheckerMoved(position, seat, from, to) {
  if (to === OFF) return withStack(position, seat, from, position.sides[seat][from] - 1);
  const sides = structuredClone(position.sides);
  sides[seat][from] -= 1;
  sides[seat][to] += 1;
  return { ...position, sides };
}

/**
 * The height that a tap gives to a seat's stack.
 * @type {(position: Position, seat: Seat, spot: Spot) => number}
 */
export function countAfterTap(position, seat, { point, slot }) {
  const side = position.sides[seat];
  const own = ownPoint(position.game, seat, point);
  const count = side[own];
  const top = Math.min(count, slotsOn(point));
  if (slot === 0) return 0;
  if (point === BAR) return slot <= top ? count - 1 : count + 1;
  // The middle of the board adds to a full point, and does nothing to any other.
  if (slot > SLOTS) return count >= SLOTS ? count + 1 : count;
  const isEmptyHead = own === HEAD && count === 0 && position.game === "long";
  if (isEmptyHead && onBoard(side) < CHECKERS) return CHECKERS - onBoard(side);
  return slot === top ? count - 1 : slot;
}

/**
 * Six points in a row that a seat holds with none of the other's checkers past them, in the seat's own numbers.
 * @type {(position: Position, seat: Seat) => number[] | undefined}
 */
function shuttingBlock({ game, sides }, seat) {
  const leading = sides[other(seat)].findIndex((count, point) => point !== OFF && count > 0);
  const rows = range(1, leading - 6).map((first) => range(first, first + 5).map((point) => ownPoint(game, 1, point)));
  return rows.find((row) => row.every((point) => sides[seat][point] > 0));
}

/**
 * Why a position cannot be asked about, if it cannot.
 * @type {(position: Position, labels?: Labels) => string | undefined}
 */
export function problemOf(position, labels = ownLabels(position.game)) {
  for (const seat of SEATS) {
    const side = position.sides[seat];
    const count = onBoard(side);
    const label = (/** @type {number} */ own) => labels[seat][ownPoint(position.game, seat, own) - 1];
    /** @type {(mine: string, theirs: string, values?: Record<string, number>) => string} */
    const say = (mine, theirs, values) => t(seat === 0 ? mine : theirs, values);
    if (count === 0) return say("editor-none-mine", "editor-none-theirs");
    if (count > CHECKERS) return say("editor-too-many-mine", "editor-too-many-theirs", { count });
    if (position.game === "short") continue;
    if (count < CHECKERS && !isHome(side))
      return say("editor-too-few-mine", "editor-too-few-theirs", { count, point: label(HEAD) });
    const block = shuttingBlock(position, seat);
    if (block)
      return say("editor-shut-in-mine", "editor-shut-in-theirs", { first: label(block[5]), last: label(block[0]) });
  }
  const { score } = position;
  if (!score?.points.some((points) => points >= score.length)) return undefined;
  return t("editor-bad-score", { mine: score.points[0], theirs: score.points[1], length: score.length });
}
