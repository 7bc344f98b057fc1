// What the page keeps in the browser. With storage closed to it, the page works as well until it is reloaded.

/**
 * What a source holds as JSON, or null if it is missing or damaged.
 * @type {(read: () => string | null) => unknown}
 */
export function parsed(read) {
  try {
    return JSON.parse(read() ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string) => unknown} */
export const recall = (key) => parsed(() => localStorage.getItem(key));

/** @type {(key: string, value: unknown) => void} */
export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The value lasts only as long as the page.
  }
}
