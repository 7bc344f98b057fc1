// Makes elements. Strings always become text nodes, so nothing that a person has written can be markup.

/** @typedef {Node | string | false | null | undefined} Child A child that is false or missing is left out. */

/** @type {(children: Child[]) => (Node | string)[]} */
const present = (children) => children.flatMap((child) => (child ? [child] : []));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> | string} [properties] A string is the element's class.
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  element.append(...present(children));
  return element;
}

/** @type {(tag: string, attributes?: Record<string, string | number>, ...children: Child[]) => SVGGraphicsElement} */
export function svg(tag, attributes = {}, ...children) {
  const element = /** @type {SVGGraphicsElement} */ (document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...present(children));
  return element;
}

/** @type {(id: string, label: Child, onclick: () => void, more?: Partial<HTMLButtonElement>) => HTMLButtonElement} */
export const button = (id, label, onclick, more = {}) => el("button", { id, type: "button", onclick, ...more }, label);

/** The outlines of the icons, each in a square of 24. */
const ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "m6 6 12 12M18 6 6 18",
  down: "m6 9 6 6 6-6",
  back: "M19 12H5m6-6-6 6 6 6",
  on: "M5 12h14m-6-6 6 6-6 6",
};

/** @type {(id: string, icon: keyof typeof ICONS, label: string, onclick: () => void, isOn?: boolean) => HTMLElement} */
export function iconButton(id, icon, label, onclick, isOn = true) {
  const picture = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[icon] }));
  return button(id, picture, onclick, { className: "icon", title: label, ariaLabel: label, disabled: !isOn });
}

/** @type {(id: string, label: string, checked: boolean, set: (on: boolean) => void) => HTMLElement} */
export function checkbox(id, label, checked, set) {
  const input = el("input", { id, type: "checkbox", checked, onchange: () => set(input.checked) });
  return el("label", "check", input, label);
}

/** @typedef {{value: string | number, label: string, pick: () => void}} Option */

/** @type {(id: string, options: Option[], chosen: string | number) => HTMLSelectElement} */
export function select(id, options, chosen) {
  const items = options.map(({ value, label }) => el("option", { value: String(value) }, label));
  const element = el("select", { id, onchange: () => options[element.selectedIndex].pick() }, ...items);
  element.value = String(chosen);
  return element;
}

/**
 * A row of buttons, of which one is chosen.
 * @type {(id: string, options: Option[], chosen: string | number) => HTMLElement}
 */
export function chips(id, options, chosen) {
  const chip = (/** @type {Option} */ { value, label, pick }) =>
    button(`${id}-${value}`, label, pick, { ariaPressed: String(value === chosen) });
  return el("div", "buttons chips", ...options.map(chip));
}

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
export const field = (label, control) => el("label", "field", el("span", {}, label), control);

/**
 * Replaces an element's children, and keeps the keyboard's focus: on the control with the same id, or else on the
 * main button.
 * @type {(parent: Element, ...children: Child[]) => void}
 */
export function refill(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...present(children));
  if (!focused) return;
  const successor = document.getElementById(focused.id) ?? parent.querySelector("button.primary");
  /** @type {HTMLElement | null} */ (successor)?.focus({ preventScroll: true });
}

/** @type {(from: number, to: number) => number[]} */
export const range = (from, to) => Array.from({ length: Math.max(0, to - from + 1) }, (_, index) => from + index);

/** @returns {boolean} */
export const wantsMotion = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;
