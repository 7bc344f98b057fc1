// Turns a finger, a mouse and the keyboard into taps and drags on the board's spots.

/** @import { Seat } from "./api" */
/** @import { Board } from "./board.js" */
/** @import { Centre, Spot } from "./layout.js" */
import { BAR, OFF } from "./position.js";

/**
 * What a screen does when its board is touched.
 * @typedef {object} Input
 * @property {(spot: Spot) => void} tap
 * @property {(spot: Spot) => Seat | undefined} [lift] Whose checker may be dragged from the spot, if anybody's.
 * @property {(from: Spot, to: Spot) => void} [drop]
 * @property {(spot: Spot | null) => void} [point] The pointer or the focus has come to a spot, or has left the board.
 * @property {(spot: Spot) => void} [hold] A long press, or the space bar.
 * @property {(spot: Spot, key: string) => boolean} [key] It returns whether it has used the key.
 * @property {() => void} [dice]
 */
/** @typedef {{id: number, spot: Spot, at: Centre, time: number, seat: Seat | undefined, isDrag: boolean}} Press */

/** How far a pointer goes, in the board's units, before its press is a drag. */
const DRAG_DISTANCE = 16;
/** How long a press lasts, in milliseconds, before it is a long one. */
const HOLD_TIME = 450;

/** @type {(a: Spot, b: Spot) => boolean} */
const isSameStack = (a, b) => a.point === b.point && (a.seat === b.seat || a.point === OFF);

/** @type {(board: Board) => void} */
export function followPointer(board) {
  const surface = board.surface;
  /** @type {Press | null} */
  let press = null;

  /** @type {(event: PointerEvent) => Centre} */
  const placeOf = (event) =>
    new DOMPoint(event.clientX, event.clientY).matrixTransform(surface.getScreenCTM()?.inverse());

  surface.addEventListener("pointerdown", (event) => {
    const isOnButton = event.target instanceof Element && event.target.closest(".pressable");
    if (!board.input || !event.isPrimary || event.button !== 0 || isOnButton) return;
    const at = placeOf(event);
    const spot = board.layout.spotAt(at);
    press = { id: event.pointerId, spot, at, time: event.timeStamp, seat: board.input.lift?.(spot), isDrag: false };
    surface.setPointerCapture(event.pointerId);
    board.input.point?.(spot);
  });
  // A finger on a checker drags it, and a finger anywhere else scrolls the page.
  surface.addEventListener(
    "touchstart",
    (event) => {
      if (press?.seat !== undefined) event.preventDefault();
    },
    { passive: false },
  );
  surface.addEventListener("pointermove", (event) => {
    const at = placeOf(event);
    if (!press && event.pointerType === "mouse") board.input?.point?.(board.layout.spotAt(at));
    if (press?.id !== event.pointerId || press.seat === undefined) return;
    press.isDrag ||= Math.hypot(at.x - press.at.x, at.y - press.at.y) > DRAG_DISTANCE;
    if (press.isDrag) board.carry(press.seat, press.spot.point, at);
  });
  surface.addEventListener("pointerup", (event) => {
    if (press?.id !== event.pointerId) return;
    const { spot, time, seat, isDrag } = press;
    const end = board.layout.spotAt(placeOf(event));
    const isLong = event.timeStamp - time > HOLD_TIME;
    press = null;
    if (isDrag && !isSameStack(spot, end)) board.input?.drop?.(spot, end);
    else if (isLong && seat !== undefined && board.input?.hold) board.input.hold(spot);
    else if (isSameStack(spot, end) && !(isDrag && isLong)) board.input?.tap(spot);
    board.input?.point?.(null);
    board.redraw();
  });
  surface.addEventListener("pointercancel", () => {
    press = null;
    board.input?.point?.(null);
    board.redraw();
  });
  surface.addEventListener("pointerleave", () => {
    if (!press) board.input?.point?.(null);
  });
  surface.addEventListener("contextmenu", (event) => {
    if (press) event.preventDefault();
  });
}

/** The places that the keyboard can reach, row by row as they lie with the home on the right. */
export const KEYBOARD_ROWS = [
  { seat: /** @type {Seat} */ (1), points: [13, 14, 15, 16, 17, 18, BAR, 19, 20, 21, 22, 23, 24, OFF] },
  { seat: /** @type {Seat} */ (0), points: [12, 11, 10, 9, 8, 7, BAR, 6, 5, 4, 3, 2, 1, OFF] },
];

/**
 * The board is one stop for the Tab key, and the arrows move within it.
 * @type {(board: Board, places: {spot: Spot, element: SVGElement}[]) => void}
 */
export function followKeyboard(board, places) {
  const rowLength = places.length / KEYBOARD_ROWS.length;
  for (const [index, { spot, element }] of places.entries()) {
    let isKeyboardFocus = false;
    element.addEventListener("focus", () => {
      for (const place of places) place.element.tabIndex = place.element === element ? 0 : -1;
      isKeyboardFocus = element.matches(":focus-visible");
      if (isKeyboardFocus) board.input?.point?.(spot);
    });
    element.addEventListener("blur", () => {
      if (isKeyboardFocus) board.input?.point?.(null);
    });
    element.addEventListener("keydown", (event) => {
      const input = board.input;
      if (!input || event.altKey || event.ctrlKey || event.metaKey) return;
      const column = index % rowLength;
      const right = board.layout.homeLeft ? -1 : 1;
      const along = (/** @type {number} */ step) => index - column + ((column + step + rowLength) % rowLength);
      /** @type {Record<string, number | undefined>} */
      const targets = {
        ArrowLeft: along(-right),
        ArrowRight: along(right),
        ArrowUp: column,
        ArrowDown: rowLength + column,
      };
      const target = targets[event.key];
      if (target !== undefined) places[target].element.focus();
      else if (!input.key?.(spot, event.key)) return;
      event.preventDefault();
      event.stopPropagation();
    });
  }
}
