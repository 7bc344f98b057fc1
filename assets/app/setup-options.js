// The controls for all that a position has besides its checkers: the turn, the dice, the cube, the score and the rules.

/** @import { Dice, Position, Seat } from "./api" */
/** @import { Child, Option } from "./dom.js" */
import { checkbox, el, field, range, select } from "./dom.js";
import { SEATS } from "./position.js";
import { mayBeCrawford, mayDouble } from "./setup.js";
import { t } from "./texts.js";

/** @typedef {(changes: Partial<Position>) => void} Change */

const LONGEST_MATCH = 25;

/** @type {(position: Position, change: Change) => HTMLElement} */
function turnField(position, change) {
  const turns = [t("editor-my-turn"), t("editor-their-turn")];
  const doubles = [t("editor-i-doubled"), t("editor-they-doubled")];
  /** @type {Option[]} */
  const options = [
    ...SEATS.map((turn) => ({ value: turn, label: turns[turn], pick: () => change({ turn, doubled: false }) })),
    ...SEATS.filter((turn) => mayDouble(position, turn)).map((turn) => ({
      value: `doubled-${turn}`,
      label: doubles[turn],
      pick: () => change({ turn, doubled: true, dice: null }),
    })),
  ];
  return field(
    t("editor-turn"),
    select("turn", options, position.doubled ? `doubled-${position.turn}` : position.turn),
  );
}

/** @type {(position: Position, change: Change) => HTMLElement} */
function diceField(position, change) {
  const rolls = range(1, 6).flatMap((high) => range(1, high).map((low) => /** @type {Dice} */ ([high, low])));
  const options = [null, ...rolls.reverse()].map((dice) => ({
    value: dice?.join("") ?? "",
    label: dice?.join("-") ?? "—",
    pick: () => change({ dice }),
  }));
  return field(t("editor-dice"), select("dice", options, position.dice?.join("") ?? ""));
}

/** @type {(position: Position, change: Change) => HTMLElement} */
function cubeField(position, change) {
  /** @type {(value: number, owner: Seat | null, hasCube?: boolean) => Option} */
  const option = (value, owner, hasCube = true) => {
    const name = t(owner === null ? "editor-centre" : owner === 0 ? "editor-mine" : "editor-theirs", { value });
    return {
      value: hasCube ? `${value} ${owner ?? "centre"}` : `${value} dead`,
      label: hasCube ? name : t(value === 1 ? "editor-no-cube" : "editor-dead-cube", { value }),
      pick: () => change({ cube: { value, owner }, hasCube }),
    };
  };
  const turned = [2, 4, 8, 16, 32, 64].flatMap((value) => SEATS.map((owner) => option(value, owner)));
  const options = [option(1, null), option(1, null, false), ...turned];
  const chosen = option(position.cube.value, position.cube.owner, position.hasCube);
  if (!options.some(({ value }) => value === chosen.value)) options.push(chosen);
  return field(t("editor-cube"), select("cube", options, chosen.value));
}

/**
 * A shorter match keeps its score, even one that no longer fits, so that the person is asked and nothing is guessed.
 * @type {(position: Position, change: Change) => Child[]}
 */
function scoreFields({ score }, change) {
  const lengths = [...new Set([...range(1, LONGEST_MATCH), score?.length ?? 1])].map((length) => ({
    value: length,
    label: String(length),
    pick: () => change({ score: { points: [0, 0], crawford: false, ...score, length } }),
  }));
  const money = { value: 0, label: t("editor-money"), pick: () => change({ score: null }) };
  const lengthField = field(t("editor-length"), select("length", [money, ...lengths], score?.length ?? 0));
  if (!score) return [lengthField];
  const pointFields = SEATS.map((seat) => {
    const options = [...new Set([...range(0, score.length - 1), score.points[seat]])].map((value) => ({
      value,
      label: String(value),
      pick: () =>
        change({ score: { ...score, points: seat === 0 ? [value, score.points[1]] : [score.points[0], value] } }),
    }));
    const label = t(seat === 0 ? "editor-my-points" : "editor-their-points");
    return field(label, select(`score-${seat}`, options, score.points[seat]));
  });
  return [lengthField, ...pointFields];
}

/** @type {(position: Position, change: Change) => Child[]} */
function ruleSwitches(position, change) {
  const { game, score, hasCube, lastRoll } = position;
  const isMoneyWithCube = hasCube && !score;
  const isLong = game === "long";
  return [
    score &&
      (score.crawford || mayBeCrawford(position)) &&
      checkbox("crawford", t("editor-crawford"), score.crawford, (crawford) =>
        change({ score: { ...score, crawford } }),
      ),
    isMoneyWithCube && checkbox("jacoby", t("editor-jacoby"), position.jacoby, (jacoby) => change({ jacoby })),
    isMoneyWithCube && checkbox("beavers", t("editor-beavers"), position.beavers, (beavers) => change({ beavers })),
    isLong && checkbox("koks", t("editor-koks"), position.koks, (koks) => change({ koks })),
    isLong && checkbox("draws", t("editor-draws"), lastRoll !== null, (on) => change({ lastRoll: on ? 1 : null })),
    lastRoll !== null &&
      checkbox("started", t("editor-i-started"), lastRoll === 1, (on) => change({ lastRoll: on ? 1 : 0 })),
  ];
}

/** @type {(position: Position, change: Change) => HTMLElement} */
export const turnOptions = (position, change) =>
  el("div", "fields", ...[turnField, diceField, cubeField].map((make) => make(position, change)));

/** @type {(position: Position, change: Change) => HTMLElement[]} */
export const stakeOptions = (position, change) => [
  el("div", "fields", ...scoreFields(position, change)),
  el("div", "checks", ...ruleSwitches(position, change)),
];
