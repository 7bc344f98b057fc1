// Where things are on the board, in the units of its SVG. Points are numbered for seat 0, who sits at the bottom.

/** @import { Seat } from "./api" */
import { BAR, OFF } from "./position.js";

/** @typedef {{x: number, y: number}} Centre */
/**
 * A place that can be touched.
 * @typedef {object} Spot
 * @property {number} point A point of the board, `BAR` or `OFF`.
 * @property {Seat} seat Whose half of the board it is in.
 * @property {number} slot Which checker of a stack would stand there, from 1. It is 0 on a point's number.
 */

export const POINT_WIDTH = 50;
export const RADIUS = 24;
export const HALF_WIDTH = 6 * POINT_WIDTH;
export const BAR_WIDTH = 48;
export const TRAY_WIDTH = 28;
/** The height of the strip with the points' numbers. */
export const STRIP = 30;
/** The height of the row with seat 1's numbers. It lies outside the frame, so at the top its y is negative. */
export const OUTER_ROW = 23;
const EDGE = 5;
export const WIDTH = 3 * EDGE + 2 * HALF_WIDTH + BAR_WIDTH + TRAY_WIDTH;
/** The checkers that a point has room to show. A taller stack has its count on top. */
export const SLOTS = 5;
const BAR_SLOTS = 3;
/** Half of the band in the middle, where the dice lie. */
const MIDDLE_BAND = 30;
export const MIN_HEIGHT = 2 * (STRIP + 2 * RADIUS * SLOTS + MIDDLE_BAND);
export const MAX_HEIGHT = 760;

/** @type {(point: number) => number} */
export const slotsOn = (point) => (point === BAR ? BAR_SLOTS : SLOTS);

export class Layout {
  /**
   * @param {number} height
   * @param {boolean} homeLeft
   */
  constructor(height, homeLeft) {
    this.height = height;
    this.middle = height / 2;
    this.homeLeft = homeLeft;
  }

  /**
   * Turns a distance from the edge that is far from the tray into an x, and the other way round.
   * @param {number} distance
   */
  mirrored(distance) {
    return this.homeLeft ? WIDTH - distance : distance;
  }

  /**
   * The middle of the outer half of the board, or of the half with the homes.
   * @param {boolean} isHome
   */
  half(isHome) {
    return this.mirrored(EDGE + HALF_WIDTH / 2 + (isHome ? HALF_WIDTH + BAR_WIDTH : 0));
  }

  /** @param {number} point */
  x(point) {
    if (point === OFF) return this.mirrored(WIDTH - EDGE - TRAY_WIDTH / 2);
    if (point === BAR) return this.mirrored(EDGE + HALF_WIDTH + BAR_WIDTH / 2);
    const column = point > 12 ? point - 13 : 12 - point;
    return this.mirrored(EDGE + (column + 0.5) * POINT_WIDTH + (column >= 6 ? BAR_WIDTH : 0));
  }

  /**
   * The y that lies `depth` from the edge of a seat's half.
   * @param {Seat} seat
   * @param {number} depth
   */
  y(seat, depth) {
    return seat === 0 ? this.height - depth : depth;
  }

  /**
   * The centre of a stack's checker. The seat matters only on the bar and in the tray.
   * @param {Spot} spot
   * @returns {Centre}
   */
  centre({ point, seat, slot }) {
    const along = (2 * Math.min(slot, slotsOn(point)) - 1) * RADIUS;
    const x = this.x(point);
    if (point === OFF) return { x, y: this.y(seat, STRIP + 13 * slot - 4) };
    if (point === BAR) return { x, y: this.y(seat, this.middle - MIDDLE_BAND - along) };
    return { x, y: this.y(halfOf(point), STRIP + along) };
  }

  /**
   * @param {Centre} at
   * @returns {Spot}
   */
  spotAt({ x, y }) {
    const seat = y > this.middle ? 0 : 1;
    const depth = this.y(seat, y);
    const distance = this.mirrored(x) - EDGE;
    const slot = Math.max(0, Math.ceil((depth - STRIP) / (2 * RADIUS)));
    if (distance > 2 * HALF_WIDTH + BAR_WIDTH) return { point: OFF, seat, slot };
    if (distance > HALF_WIDTH && distance < HALF_WIDTH + BAR_WIDTH) {
      const fromMiddle = Math.max(1, Math.ceil((this.middle - MIDDLE_BAND - depth) / (2 * RADIUS)));
      return { point: BAR, seat, slot: slot === 0 ? 0 : fromMiddle };
    }
    const across = distance > HALF_WIDTH ? distance - BAR_WIDTH : distance;
    const column = Math.min(11, Math.max(0, Math.floor(across / POINT_WIDTH)));
    return { point: seat === 0 ? 12 - column : 13 + column, seat, slot };
  }
}

/**
 * The seat in whose half of the board a point lies.
 * @type {(point: number) => Seat}
 */
export const halfOf = (point) => (point > 12 ? 1 : 0);
