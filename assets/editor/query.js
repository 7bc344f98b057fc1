// Writes a position as a query. The bot checks that like any typed text.

/** @import { Position, Side } from "../app/api" */
/** @import { HouseRules } from "../app/setup.js" */
import { range } from "../app/dom.js";
import { BAR, CHECKERS, HEAD } from "../app/position.js";

/** @type {(side: Side) => string} */
const stacksText = (side) =>
  range(1, BAR)
    .reverse()
    .filter((point) => side[point] > 0)
    .map((point) => `${point === BAR ? "бар" : point}:${side[point]}`)
    .join(" ");

/**
 * The words for a rule that is on, or that is off although the chat usually has it.
 * @type {(isOn: boolean, isUsual: boolean, on: string, off: string) => string | false}
 */
const ruleText = (isOn, isUsual, on, off) => (isOn ? on : isUsual && off);

/** @type {(position: Position, usual: HouseRules) => string} */
export function queryOf(position, usual) {
  const { game, sides, turn, dice, cube, doubled, score, hasCube, lastRoll } = position;
  const isLong = game === "long";
  // While a side has not moved, the board itself shows who began.
  const showsStarter = sides.some((side) => side[HEAD] === CHECKERS);
  const words = [
    sides.map(stacksText).join(" / "),
    isLong ? "длинные своя" : "короткие своя",
    position.dark && "я чёрными",
    doubled ? ["я удвоил", "мне дали куб"][turn] : turn === 1 && "ход соперника",
    dice && `зары ${dice.join("")}`,
    cube.value > 1 && `куб ${cube.value} ${cube.owner === null ? "в центре" : ["мой", "чужой"][cube.owner]}`,
    score && `счёт ${score.points.join("-")} до ${score.length}`,
    score?.crawford && "кроуфорд",
    position.jacoby && "якоби",
    ruleText(!hasCube, !usual.hasCube, cube.value > 1 ? "без редабла" : "без куба", "с кубом"),
    hasCube && !score && ruleText(position.beavers, usual.beavers, "бивер", "без бивера"),
    isLong && ruleText(position.koks, usual.koks, "с коксом", "без кокса"),
    isLong && ruleText(lastRoll !== null, usual.draws, "с ничьей", "без ничьей"),
    lastRoll !== null && !showsStarter && ["начинал соперник", "начинал я"][lastRoll],
  ];
  return words.filter(Boolean).join(" ");
}
