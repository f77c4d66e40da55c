// Stretches a nine-patch as an engine would.
import { contextOf, make } from '#dom';
/** @import { Place } from '#camera' @import { Borders, Sprite } from '#model' */

/** Where an axis is cut, before and after. One without marks stretches whole. @param {number} before @param {number} after @param {number} full @param {number} wanted */
export function cuts(before, after, full, wanted) {
  const [start, end] = before + after >= full ? [0, 0] : [before, after];
  return { from: [0, start, full - end, full], to: [0, start, wanted - end, wanted] };
}

/** The least size that its borders allow. @param {Sprite} sprite @param {Borders} split */
export const smallestSize = ({ fullW, fullH }, [left, right, top, bottom]) =>
  [left + right >= fullW ? 1 : Math.max(1, left + right), top + bottom >= fullH ? 1 : Math.max(1, top + bottom)];

/** @param {HTMLCanvasElement} picture its packed part @param {Sprite} sprite @param {Borders} split @param {number[]} size */
export function stretched(picture, sprite, [left, right, top, bottom], [width, height]) {
  const whole = make('canvas', { width: sprite.fullW, height: sprite.fullH });
  contextOf(whole).drawImage(picture, sprite.left, sprite.top);
  const result = make('canvas', { width, height });
  const context = contextOf(result);
  context.imageSmoothingEnabled = false;
  const x = cuts(left, right, sprite.fullW, width);
  const y = cuts(top, bottom, sprite.fullH, height);
  for (let row = 0; row < 3; row++) {
    for (let column = 0; column < 3; column++) {
      context.drawImage(
        whole,
        x.from[column], y.from[row], x.from[column + 1] - x.from[column], y.from[row + 1] - y.from[row],
        x.to[column], y.to[row], x.to[column + 1] - x.to[column], y.to[row + 1] - y.to[row]);
    }
  }
  return result;
}

/** Where a place in the stretched patch lies in the sprite. @param {Place} place @param {Sprite} sprite @param {Borders} split @param {number[]} size */
export function unstretched({ x, y }, sprite, [left, right, top, bottom], [width, height]) {
  const back = (/** @type {number} */ at, /** @type {{ from: number[], to: number[] }} */ { from, to }) => {
    if (at < to[1]) return at;
    return at >= to[2] ? from[2] + at - to[2] : from[1] + ((at - to[1]) * (from[2] - from[1])) / (to[2] - to[1]);
  };
  return { x: back(x, cuts(left, right, sprite.fullW, width)), y: back(y, cuts(top, bottom, sprite.fullH, height)) };
}
