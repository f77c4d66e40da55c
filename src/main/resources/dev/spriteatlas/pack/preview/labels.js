// Outlines and small labels that can be read on any art. All sizes are in the screen's own pixels.

const FONT_SIZE = 11;
export const LABEL_HEIGHT = 14;
const MARGIN = 2;

/**
 * Draws nothing if the label would be wider than the room.
 * @param {CanvasRenderingContext2D} context @param {string} text @param {string} colour @param {number} x @param {number} y
 */
export function drawLabel(context, text, colour, x, y, room = Infinity) {
  const unit = devicePixelRatio;
  context.font = `${FONT_SIZE * unit}px system-ui, sans-serif`;
  const width = Math.ceil(context.measureText(text).width + 2 * MARGIN * unit);
  if (width > room) return;
  context.fillStyle = '#000c';
  context.fillRect(x, y, width, LABEL_HEIGHT * unit);
  context.fillStyle = colour;
  context.fillText(text, x + MARGIN * unit, y + FONT_SIZE * unit);
}

/** @param {CanvasRenderingContext2D} context @param {{ box: number[], label: string, isRegion: boolean }[]} cuts */
export function drawCuts(context, cuts) {
  const { width, height } = context.canvas;
  const inView = cuts.filter(({ box: [x, y, w, h] }) => x < width && y < height && x + w > 0 && y + h > 0);
  const colourOf = (/** @type {boolean} */ isRegion) => (isRegion ? '#ff9be8' : '#4fd6ff');
  context.lineWidth = 1;
  for (const { box: [x, y, w, h], isRegion } of inView) {
    context.strokeStyle = colourOf(isRegion);
    context.strokeRect(Math.round(x) + 0.5, Math.round(y) + 0.5, Math.round(w), Math.round(h));
  }
  const line = LABEL_HEIGHT * devicePixelRatio;
  for (const { box: [x, y, w, h], label, isRegion } of inView) {
    // A region's name goes at its bottom, clear of the number of a cell that starts at the same corner.
    const top = isRegion ? y + h - line : y + 1;
    // In a lower cell, the number would hide the art.
    if (h >= (isRegion ? 1 : 2) * line) drawLabel(context, label, colourOf(isRegion), Math.round(x) + 1, Math.round(top), w);
  }
}
