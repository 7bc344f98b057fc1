// The page's words, which come from the project's `locales/`, and numbers as the language writes them.

/** @type {Record<string, string>} */
let templates = {};

/** @type {(language: string, texts: Record<string, string>) => void} */
export function useTexts(language, texts) {
  templates = texts;
  document.documentElement.lang = language;
}

/** @type {(key: string, values?: Record<string, string | number>) => string} */
export const t = (key, values = {}) => templates[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @type {(number: number, places: number, signDisplay?: "auto" | "exceptZero") => string} */
export function decimal(number, places, signDisplay = "auto") {
  const options = { minimumFractionDigits: places, maximumFractionDigits: places, signDisplay };
  return number.toLocaleString(document.documentElement.lang, options).replace("-", "−");
}

/** @type {(share: number, places: number) => string} */
export const percent = (share, places) => `${decimal(100 * share, places)}%`;
