// The arithmetic of zooming and panning. Views are in the screen's own pixels, and places in those of the page.
// A CSS pixel may be 1.5 of the screen's, so no zoom in CSS pixels would be crisp.
/** @import { Box } from '#model' @import { Camera } from '#session' */
/** @typedef {{ w: number, h: number }} Size @typedef {{ x: number, y: number }} Place */

// From 1 up they are whole, so that all of a sprite's pixels have one size.
const ZOOMS = [1 / 64, 1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 3, 1 / 2, 2 / 3, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64];
const MARGIN = 0.96;
/** In CSS pixels. */
const SMALLEST_CHOSEN = 48;

/** @param {Size} content @param {Size} view */
export const zoomToFill = (content, view) => Math.min(view.w / content.w, view.h / content.h);

/** @param {number} most */
export const zoomUpTo = (most) => ZOOMS.findLast((zoom) => zoom <= most) ?? ZOOMS[0];

/** @param {number} from @param {number} direction 1 or -1 */
export const nextZoom = (from, direction) => (direction > 0 ? ZOOMS.find((zoom) => zoom > from) : ZOOMS.findLast((zoom) => zoom < from)) ?? from;

/** @param {Box} box @returns {Place} */
export const middleOf = (box) => ({ x: box.x + box.w / 2, y: box.y + box.h / 2 });

/** @param {Camera} camera @param {Place} place @param {Size} view */
export const isInView = ({ zoom, x, y }, place, view) => Math.abs(place.x - x) * zoom < view.w / 2 && Math.abs(place.y - y) * zoom < view.h / 2;

/** @param {Size} page @param {Size} view @returns {Camera} */
export function fitting(page, view) {
  const zoom = MARGIN * zoomToFill(page, view);
  return { zoom: zoom < 1 ? zoom : zoomUpTo(zoom), x: page.w / 2, y: page.h / 2 };
}

/** Keeps the zoom, unless the box would be hard to see or would not fit. @param {Camera} camera @param {Box} box @param {Size} view */
export function centredOn(camera, box, view) {
  const most = MARGIN * zoomToFill(box, view);
  const suits = camera.zoom <= most && camera.zoom * Math.max(box.w, box.h) >= SMALLEST_CHOSEN * devicePixelRatio;
  return { zoom: suits ? camera.zoom : zoomUpTo(Math.min(most, Math.max(1, most / 3))), ...middleOf(box) };
}

/** Moves only if the box's middle is out of view. @param {Camera} camera @param {Box} box @param {Size} view */
export const showing = (camera, box, view) => (isInView(camera, middleOf(box), view) ? camera : { ...camera, ...middleOf(box) });

/** The place stays where it is in the view. @param {Camera} camera @param {number} direction 1 or -1 @param {Place} place */
export function zoomedAround(camera, direction, place) {
  const zoom = nextZoom(camera.zoom, direction);
  const kept = camera.zoom / zoom;
  return { zoom, x: place.x + (camera.x - place.x) * kept, y: place.y + (camera.y - place.y) * kept };
}

/** Never off the page. @param {Camera} camera @param {Place} by @param {Size} page @returns {Camera} */
export function panned({ zoom, x, y }, by, page) {
  return { zoom, x: Math.max(0, Math.min(page.w, x + by.x / zoom)), y: Math.max(0, Math.min(page.h, y + by.y / zoom)) };
}
