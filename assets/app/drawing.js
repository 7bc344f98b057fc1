// The shapes that the board is drawn with. Their colours are in board.css.

/** @import { Seat } from "./api" */
/** @import { Centre, Layout } from "./layout.js" */
import { range, svg } from "./dom.js";
import { HALF_WIDTH, halfOf, OUTER_ROW, POINT_WIDTH, RADIUS, STRIP, TRAY_WIDTH, WIDTH } from "./layout.js";
import { OFF, SEATS } from "./position.js";

/** @type {(className: string, centre: Centre, width: number, height: number, rx?: number) => SVGElement} */
export const box = (className, { x, y }, width, height, rx = 0) =>
  svg("rect", { class: className, x: x - width / 2, y: y - height / 2, width, height, rx });

/** @type {(className: string, centre: Centre, r: number) => SVGElement} */
export const circle = (className, { x, y }, r) => svg("circle", { class: className, cx: x, cy: y, r });

/** @type {(className: string, centre: Centre, text: string | number) => SVGElement} */
export const caption = (className, { x, y }, text) => svg("text", { class: className, x, y }, String(text));

const ORIGIN = { x: 0, y: 0 };

/**
 * The frame, the points with their numbers, and the trays.
 * @type {(layout: Layout, labels: number[]) => SVGElement[]}
 */
export function furniture(layout, labels) {
  const { height, middle } = layout;
  const length = Math.min(middle - STRIP - 38, 290);
  const points = range(1, 24).flatMap((point) => {
    const x = layout.x(point);
    const [number, base, tip] = [STRIP / 2, STRIP, STRIP + length].map((depth) => layout.y(halfOf(point), depth));
    const reach = POINT_WIDTH / 2 - 1;
    return [
      svg("path", { class: point % 2 ? "odd" : "even", d: `M${x - reach} ${base}H${x + reach}L${x} ${tip}Z` }),
      caption("number", { x, y: number }, labels[point - 1]),
    ];
  });
  const trayLength = middle - STRIP - 6;
  const trayOf = (/** @type {Seat} */ seat) => ({ x: layout.x(OFF), y: layout.y(seat, STRIP + trayLength / 2) });
  return [
    box("frame", { x: WIDTH / 2, y: middle }, WIDTH, height, 14),
    ...[false, true].map((isHome) =>
      box("felt", { x: layout.half(isHome), y: middle }, HALF_WIDTH, height - 2 * STRIP),
    ),
    ...SEATS.map((seat) => box("tray", trayOf(seat), TRAY_WIDTH - 4, trayLength, 4)),
    ...points,
  ];
}

/**
 * Seat 1's numbers, above and below the frame, on strips of the colour of that side's checkers.
 * @type {(layout: Layout, labels: number[], colour: string) => SVGElement}
 */
export function outerRows(layout, labels, colour) {
  const yOf = (/** @type {Seat} */ seat) => layout.y(seat, -OUTER_ROW / 2);
  return svg(
    "g",
    { class: `outer-rows ${colour}` },
    ...SEATS.map((seat) => box("rim", { x: WIDTH / 2, y: yOf(seat) }, WIDTH - 2, OUTER_ROW - 1, 10)),
    ...range(1, 24).map((point) => caption("number", { x: layout.x(point), y: yOf(halfOf(point)) }, labels[point - 1])),
  );
}

/**
 * A checker around the origin. Its last child is the text for a tall stack's count.
 * @returns {SVGGraphicsElement}
 */
export const checkerShape = () =>
  svg(
    "g",
    {},
    circle("shadow", { x: 1, y: 2.5 }, RADIUS - 0.5),
    circle("rim", ORIGIN, RADIUS - 1),
    circle("face", ORIGIN, RADIUS - 8),
    caption("count", ORIGIN, ""),
  );

/** For each face of a die, its pips as places in a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
export const DIE_SIZE = 52;

/** @type {(className: string, centre: Centre, value: number) => SVGElement} */
export function dieShape(className, { x, y }, value) {
  const pips = PIPS[value].map((place) =>
    circle("pip", { x: x + 13 * ((place % 3) - 1), y: y + 13 * (Math.floor(place / 3) - 1) }, 5),
  );
  return svg("g", { class: `die ${className}` }, box("rim", { x, y }, DIE_SIZE, DIE_SIZE, 11), ...pips);
}

/** @type {(className: string, from: Centre, to: Centre) => SVGElement} */
export function arrowShape(className, from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy);
  const neck = length - 24;
  const d = `M6 -4H${neck}V-13L${length} 0L${neck} 13V4H6Z`;
  const transform = `translate(${from.x} ${from.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  return svg("path", { class: `arrow ${className}`, d, transform });
}
