// Numbers as people read them.

/** @param {number} number @param {string} noun @param {string} plural */
export const count = (number, noun, plural = `${noun}s`) => `${number.toLocaleString('en')} ${number === 1 ? noun : plural}`;

/** @param {number} w @param {number} h */
export const size = (w, h) => `${w}×${h}`;

/** Rounded down, as in the build's log. @param {number} some @param {number} all */
export const percent = (some, all) => `${(Math.floor((1000 * some) / all) / 10).toFixed(1)}%`;

/** @param {number} zoom */
export const zoomLabel = (zoom) => `${Math.round(100 * zoom)}%`;

/** The space does not break. @param {number} number */
export function bytes(number) {
  if (number < 1024) return `${Math.round(number)}\u00a0B`;
  return number < 1024 ** 2 ? `${(number / 1024).toFixed(1)}\u00a0KiB` : `${(number / 1024 ** 2).toFixed(1)}\u00a0MiB`;
}
