// How a match went, as a line of player 0's chances. A tap on it leads to the turn there.

/** @import { Review } from "./api" */
import { el, svg } from "./dom.js";
import { decimal, percent, t } from "./texts.js";

const CHART_WIDTH = 340;
const CHART_HEIGHT = 84;
const MARGIN = 7;
/** A tap this near to a mistake's mark means that mistake. */
const SNAP = 9;

/**
 * @param {Review} review
 * @param {{marked: number[], present?: number, open: (index: number) => void}} options Places in the review's turns.
 * @returns {HTMLElement | null}
 */
export function chart({ turns, hasMatchChances, players }, { marked, present, open }) {
  if (turns.length < 2) return null;
  // The chart is as tall as the match's widest swing from level, rounded up to a tenth of the chances or to a point.
  const [level, unit] = hasMatchChances ? [0.5, 0.1] : [0, 1];
  const swing = turns.reduce((most, { standing }) => Math.max(most, Math.abs(standing - level)), unit);
  const reach = unit * Math.ceil(swing / unit);
  /** @type {(y: number, value: number) => SVGElement} */
  const label = (y, value) =>
    svg("text", { x: MARGIN, y }, hasMatchChances ? percent(value, 0) : decimal(value, 0, "exceptZero"));
  const step = (CHART_WIDTH - 2 * MARGIN) / (turns.length - 1);
  const x = (/** @type {number} */ index) => MARGIN + step * index;
  const y = (/** @type {number} */ index) => {
    const share = 0.5 + (turns[index].standing - level) / reach / 2;
    return MARGIN + (CHART_HEIGHT - 2 * MARGIN) * (1 - share);
  };
  const line = turns.map((_, index) => `${x(index).toFixed(1)} ${y(index).toFixed(1)}`).join("L");
  const middle = CHART_HEIGHT / 2;
  const starts = turns.flatMap(({ game }, index) => (index > 0 && game !== turns[index - 1].game ? [index] : []));
  const grid = `M0 ${middle}H${CHART_WIDTH}${starts.map((index) => `M${x(index)} 0V${CHART_HEIGHT}`).join("")}`;
  const marks = marked.map((index) => {
    const grade = turns[index].grade ?? "";
    return svg("circle", { class: grade, cx: x(index), cy: y(index), r: grade === "blunder" ? 4.5 : 2.5 });
  });
  const title = t(hasMatchChances ? "page-chart-chances" : "page-chart-points", { name: players[0].name });
  const picture = svg(
    "svg",
    { id: "chart", viewBox: `0 0 ${CHART_WIDTH} ${CHART_HEIGHT}`, role: "img", "aria-label": title },
    svg("path", { class: "area", d: `M${x(0)} ${middle}L${line}V${middle}Z` }),
    svg("path", { class: "grid", d: grid }),
    label(14, level + reach),
    label(CHART_HEIGHT - 6, level - reach),
    svg("path", { class: "curve", d: `M${line}` }),
    present !== undefined && svg("path", { class: "present", d: `M${x(present)} 0V${CHART_HEIGHT}` }),
    ...marks,
  );
  picture.addEventListener("click", (event) => {
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(picture.getScreenCTM()?.inverse());
    const distance = (/** @type {number} */ index) => Math.hypot(x(index) - at.x, (y(index) - at.y) / 4);
    const [mistake] = marked.filter((index) => distance(index) < SNAP).sort((a, b) => distance(a) - distance(b));
    open(mistake ?? Math.min(turns.length - 1, Math.max(0, Math.round((at.x - MARGIN) / step))));
  });
  return el("figure", "chart", picture, el("figcaption", "hint", title));
}
