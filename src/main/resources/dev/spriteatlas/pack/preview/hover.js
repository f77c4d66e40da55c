// What is under the pointer, shown beside the pointer, and what is under the keyboard's ring.
import { middleOf } from '#camera';
import { onResize, part } from '#dom';
/** @import { Stage } from '#stage' */

/** Clears the pointer's own picture. */
const GAP = 16;

/** After the pointer, or before it where there is no room. @param {number} pointer @param {number} length @param {number} room */
const beside = (pointer, length, room) => (pointer + GAP + length <= room ? pointer + GAP : Math.max(0, pointer - GAP - length));

/**
 * Returns a function that renews the label, since something else may come under a pointer that rests.
 * @param {HTMLElement} area @param {HTMLElement} label @param {(pointer: PointerEvent) => string} describe
 */
export function followPointer(area, label, describe) {
  /** @type {PointerEvent | undefined} */
  let pointer;
  const update = () => {
    const text = pointer ? describe(pointer) : '';
    label.hidden = !text;
    if (!pointer || !text) return;
    label.textContent = text;
    const frame = area.getBoundingClientRect();
    const x = beside(pointer.clientX - frame.x, label.offsetWidth, frame.width);
    const y = beside(pointer.clientY - frame.y, label.offsetHeight, frame.height);
    label.style.translate = `${x}px ${y}px`;
  };
  area.addEventListener('pointermove', (event) => {
    pointer = event;
    update();
  });
  area.addEventListener('pointerleave', () => {
    pointer = undefined;
    update();
  });
  return update;
}

/** @param {Stage} stage @param {{ clientX: number, clientY: number }} pointer */
function describeStage(stage, pointer) {
  const { source, catalogue } = stage.session;
  if (source) return source.describe(stage.drawnUnder(pointer)).join('\n');
  const sprite = stage.spriteAt(stage.placeUnder(pointer));
  if (!sprite) return '';
  const others = catalogue.sharersOf(sprite).length - 1;
  return others > 0 ? `${sprite.name} and ${others} more` : sprite.name;
}

/** @param {Stage} stage */
export function connectHover(stage) {
  const renewLabel = followPointer(stage.canvas, part('hover'), (pointer) => describeStage(stage, pointer));
  const update = () => {
    renewLabel();
    const { x, y } = middleOf(stage.view);
    part('middle-name').textContent = describeStage(stage, { clientX: x / devicePixelRatio, clientY: y / devicePixelRatio });
  };
  stage.session.watch(['camera', 'page', 'scale', 'onStage', 'sourceSprite', 'sourceCamera'], update);
  onResize(stage.canvas, update);
}
