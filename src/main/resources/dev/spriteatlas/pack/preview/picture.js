// The canvas in Details, with its zoom. It is never larger than its frame: an empty element of the full size does the scrolling.
import { nextZoom, zoomToFill } from '#camera';
import { byId, freshContext, onResize, part, screenBoxOf } from '#dom';
import { zoomLabel } from '#words';
/** @import { Size } from '#camera' @import { Box } from '#model' @import { Session } from '#session' */

const FILL = 0.9;
/** A nine-patch starts so small that it can grow this many times before it scrolls. */
const ROOM_TO_GROW = 4;

/** Where content starts on one axis: centred if it fits. @param {number} length @param {number} room @param {number} scrolled */
const startOf = (length, room, scrolled) => Math.max(0, (room - length) / 2) - scrolled;

export class Picture {
  canvas = byId('picture', HTMLCanvasElement);
  #scroller = part('picture-scroller');
  #zoom = 1;
  #toBounds = new DOMMatrix();
  /** The place that the next drawing keeps in the middle. @type {DOMPoint | undefined} */
  #kept;

  /** @param {Session} session @param {() => void} redraw */
  constructor(session, redraw) {
    this.session = session;
    part('picture-zoom-in').onclick = () => this.#zoomBy(1);
    part('picture-zoom-out').onclick = () => this.#zoomBy(-1);
    part('picture-fit').onclick = () => session.set({ pictureZoom: null });
    session.watch(['pictureZoom'], redraw);
    this.#scroller.onscroll = redraw;
    onResize(this.canvas, redraw);
  }

  /** @param {number} direction */
  #zoomBy(direction) {
    const { clientWidth, clientHeight } = this.#scroller;
    this.#kept = this.#toBounds.transformPoint({ x: (clientWidth * devicePixelRatio) / 2, y: (clientHeight * devicePixelRatio) / 2 });
    this.session.set({ pictureZoom: nextZoom(this.#zoom, direction) });
    this.#kept = undefined;
  }

  /** The width that content may have without scrolling. @param {number} zoom */
  roomAt(zoom) {
    return (FILL * screenBoxOf(this.canvas).w) / zoom;
  }

  /** Whole where it enlarges. @param {Size} content */
  zoomToFit(content) {
    const zoom = FILL * zoomToFill(content, screenBoxOf(this.canvas));
    return zoom < 1 ? zoom : Math.floor(zoom);
  }

  /** @param {Size} content */
  zoomToGrow(content) {
    const fitting = this.zoomToFit(content);
    return Math.min(fitting, Math.max(1, Math.floor(fitting / ROOM_TO_GROW)));
  }

  /** In the units of the last bounds. @param {PointerEvent} pointer */
  placeUnder({ clientX, clientY }) {
    const { x, y } = screenBoxOf(this.canvas);
    // The middle of the screen's pixel, since a mirrored sprite would turn an edge into the pixel beside it.
    return this.#toBounds.transformPoint({ x: Math.floor(clientX * devicePixelRatio - x) + 0.5, y: Math.floor(clientY * devicePixelRatio - y) + 0.5 });
  }

  /** Clears the canvas, and returns a context in the bounds' units. @param {Box} bounds @param {number} usualZoom holds until the user zooms */
  frame(bounds, usualZoom) {
    const zoom = this.session.state.pictureZoom ?? usualZoom;
    this.#zoom = zoom;
    if (part('picture-zoom').textContent !== zoomLabel(zoom)) part('picture-zoom').textContent = zoomLabel(zoom);
    const [w, h] = [bounds.w * zoom, bounds.h * zoom];
    Object.assign(part('picture-extent').style, { width: `${w / devicePixelRatio}px`, height: `${h / devicePixelRatio}px` });

    if (this.#kept) {
      const perUnit = zoom / devicePixelRatio;
      const { clientWidth, clientHeight } = this.#scroller;
      this.#scroller.scrollTo((this.#kept.x - bounds.x) * perUnit - clientWidth / 2, (this.#kept.y - bounds.y) * perUnit - clientHeight / 2);
    }

    const context = freshContext(this.canvas);
    const { clientWidth, clientHeight, scrollLeft, scrollTop } = this.#scroller;
    const left = startOf(w, clientWidth * devicePixelRatio, scrollLeft * devicePixelRatio);
    const top = startOf(h, clientHeight * devicePixelRatio, scrollTop * devicePixelRatio);
    context.setTransform(zoom, 0, 0, zoom, Math.round(left - zoom * bounds.x), Math.round(top - zoom * bounds.y));
    this.#toBounds = context.getTransform().inverse();
    context.imageSmoothingEnabled = zoom < 1;
    context.lineWidth = devicePixelRatio / zoom;
    return context;
  }
}
