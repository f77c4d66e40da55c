// The name of the sprite under the pointer, shown beside the pointer.
import { onResize, part } from '#dom';
/** @import { Stage } from '#stage' */

/** Clears the pointer's own picture. */
const GAP = 16;

/** After the pointer, or before it where there is no room. @param {number} pointer @param {number} length @param {number} room */
const beside = (pointer, length, room) => (pointer + GAP + length <= room ? pointer + GAP : Math.max(0, pointer - GAP - length));

/** @param {Stage} stage @param {PointerEvent | undefined} pointer */
function label(stage, pointer) {
  const element = part('hover');
  const sprite = pointer && stage.spriteAt(stage.placeUnder(pointer));
  element.hidden = !sprite;
  if (!sprite) return;
  const others = stage.session.catalogue.sharersOf(sprite).length - 1;
  element.textContent = others > 0 ? `${sprite.name} and ${others} more` : sprite.name;
  const frame = stage.canvas.getBoundingClientRect();
  const x = beside(pointer.clientX - frame.x, element.offsetWidth, frame.width);
  const y = beside(pointer.clientY - frame.y, element.offsetHeight, frame.height);
  element.style.translate = `${x}px ${y}px`;
}

/** @param {Stage} stage */
export function connectHover(stage) {
  /** @type {PointerEvent | undefined} */
  let pointer;
  const update = () => label(stage, pointer);
  stage.canvas.addEventListener('pointermove', (event) => {
    pointer = event;
    update();
  });
  stage.canvas.addEventListener('pointerleave', () => {
    pointer = undefined;
    update();
  });
  // Another sprite may come under a pointer that rests.
  stage.session.watch(['camera', 'page', 'scale'], update);
  onResize(stage.canvas, update);
}
