// How to read a position's checkers. Which moves are legal is for the bot to say.

/** @import { Game, Labels, Move, Position, Seat, Side } from "./api" */
import { range } from "./dom.js";

export const CHECKERS = 15;
export const OFF = 0;
export const HEAD = 24;
export const BAR = 25;
export const SEATS = /** @type {const} */ ([0, 1]);

/** @type {(seat: Seat) => Seat} */
export const other = (seat) => (seat === 0 ? 1 : 0);

/**
 * Turns a point of the board, which is numbered for seat 0, into a seat's own point, and the other way round.
 * @type {(game: Game, seat: Seat, point: number) => number}
 */
export function ownPoint(game, seat, point) {
  if (seat === 0 || point === BAR || point === OFF) return point;
  return game === "short" ? 25 - point : ((point + 11) % 24) + 1;
}

/** @type {(game: Game) => Labels} */
export const ownLabels = (game) => [range(1, 24), range(1, 24).map((point) => ownPoint(game, 1, point))];

/**
 * The checkers that have not been borne off.
 * @type {(side: Side) => number}
 */
export const onBoard = (side) => side.slice(1).reduce((sum, count) => sum + count, 0);

/** @type {(side: Side) => number} */
export const pipsOf = (side) => side.reduce((sum, count, point) => sum + count * point, 0);

/**
 * Whose checkers stand on a point of the board.
 * @type {(position: Position, point: number) => Seat | undefined}
 */
export const holder = ({ game, sides }, point) => SEATS.find((seat) => sides[seat][ownPoint(game, seat, point)] > 0);

/**
 * The position after a seat's moves, or with a `direction` of -1, before them.
 * @type {(position: Position, seat: Seat, moves: Move[], direction?: 1 | -1) => Position}
 */
export function moved(position, seat, moves, direction = 1) {
  const sides = structuredClone(position.sides);
  for (const { from, to, hit } of moves) {
    sides[seat][from] -= direction;
    sides[seat][to] += direction;
    if (!hit) continue;
    sides[other(seat)][ownPoint(position.game, 1, to)] -= direction;
    sides[other(seat)][BAR] += direction;
  }
  return { ...position, sides };
}
