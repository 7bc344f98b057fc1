// Reads what the bot has put in the editor's address. Addresses stay in chats, so every field may be missing.

/** @import { Dice, Game, Position, Seat, Side } from "../app/api" */
/** @import { HouseRules } from "../app/setup.js" */
import { other } from "../app/position.js";
import { fitted } from "../app/setup.js";
import { parsed } from "../app/storage.js";

/** @typedef {{cubeless?: boolean, beavers?: boolean, draws?: boolean, koks?: boolean}} PackedRules */
/**
 * `Setup` in `src/render/editor.rs` describes these fields.
 * @typedef {{game: Game, sides: [Side, Side], turn: Seat, dice: Dice, cube: number, owner: number,
 *   score: [number, number], length: number, crawford: boolean, doubled?: boolean, jacoby?: boolean, starter?: Seat,
 *   dark?: boolean} & PackedRules} PackedPosition
 */
/** @typedef {{language?: string, homeLeft?: boolean, game?: Game, rules?: PackedRules, last?: PackedPosition}} Packed */
/** @typedef {{language: string, homeLeft: boolean, game: Game, rules: HouseRules, last: Position | null}} Launch */

/** @type {(rules: PackedRules) => HouseRules} */
const unpackRules = ({ cubeless = false, beavers = false, draws = false, koks = false }) => ({
  hasCube: !cubeless,
  beavers,
  draws,
  koks,
});

/** @type {(last: PackedPosition) => Position} */
function unpackPosition(last) {
  const { game, sides, turn, dice, length, crawford, doubled = false, jacoby = false, dark = false } = last;
  const { draws, ...rules } = unpackRules(last);
  const position = fitted({
    ...rules,
    game,
    sides,
    turn,
    dice: dice[0] > 0 ? dice : null,
    cube: { value: last.cube, owner: last.owner === 0 ? null : last.owner === 1 ? 0 : 1 },
    doubled,
    score: length > 0 ? { points: last.score, length, crawford } : null,
    jacoby,
    lastRoll: draws ? other(last.starter ?? 0) : null,
    dark,
  });
  // The bot accepts a Crawford game that the editor would not offer, and it must come back as it went.
  return { ...position, score: position.score && { ...position.score, crawford } };
}

/** @type {(packed: string) => Launch} */
export function readLaunch(packed) {
  const launch = /** @type {Packed} */ (parsed(() => atob(packed.replaceAll("-", "+").replaceAll("_", "/"))) ?? {});
  const { last } = launch;
  return {
    language: launch.language === "en" ? "en" : "ru",
    homeLeft: Boolean(launch.homeLeft),
    game: launch.game === "long" ? "long" : "short",
    rules: unpackRules(launch.rules ?? {}),
    last: last?.sides?.length === 2 && last.dice && last.score ? unpackPosition(last) : null,
  };
}
