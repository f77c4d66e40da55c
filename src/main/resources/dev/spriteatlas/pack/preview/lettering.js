// Paints a font's glyphs from its sprites.
import { contextOf } from '#dom';
/** @import { Font } from '#model' @import { Mark } from '#typesetter' */

/** Turns a distance field into white letters, as the reader's Ink does. @param {HTMLCanvasElement} picture @param {Font} font */
export function resolveField(picture, { field, spread }) {
  const context = contextOf(picture);
  const pixels = context.getImageData(0, 0, picture.width, picture.height);
  const { data } = pixels;
  for (let i = 0; i < data.length; i += 4) {
    const median = Math.max(Math.min(data[i], data[i + 1]), Math.min(Math.max(data[i], data[i + 1]), data[i + 2]));
    // Some multi-channel fields have a plain one in their alpha.
    const distance = field === 'msdf' && data[i + 3] === 255 ? median : data[i + 3];
    data.fill(255, i, i + 3);
    data[i + 3] = 128 + (distance - 128) * 2 * spread;
  }
  context.putImageData(pixels, 0, 0);
}

/**
 * Whether the letters have no colours of their own. Faint pixels may have lost theirs to rounding.
 * @param {Font} font @param {HTMLCanvasElement[]} pictures the font's sprites
 */
export function isWhite(font, pictures) {
  return pictures.every((picture, sprite) => {
    const { data, width } = contextOf(picture).getImageData(0, 0, picture.width, picture.height);
    for (const { x, y, w, h } of font.glyphs.filter((glyph) => glyph.picture && glyph.sprite === sprite)) {
      for (let row = y; row < y + h; row++) data.fill(0, 4 * (row * width + x), 4 * (row * width + x + w));
    }
    return data.every((level, i) => i % 4 === 3 || level > 240 || data[i | 3] < 128);
  });
}

/** Makes all that is painted black. @param {CanvasRenderingContext2D} context */
export function darken(context) {
  context.save();
  context.resetTransform();
  context.globalCompositeOperation = 'source-atop';
  context.fillStyle = '#000';
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.restore();
}

/** @param {CanvasRenderingContext2D} context @param {Mark[]} marks @param {HTMLCanvasElement[]} pictures the font's sprites */
export function paintMarks(context, marks, pictures) {
  context.fillStyle = '#fff';
  for (const { x, y, w, h, glyph } of marks) {
    if (glyph) context.drawImage(pictures[glyph.sprite], glyph.x, glyph.y, w, h, x, y, w, h);
    else context.fillRect(x, y, w, h);
  }
}
