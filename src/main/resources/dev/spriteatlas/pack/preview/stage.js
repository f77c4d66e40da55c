// Draws a page or a source, with the chosen sprite marked.
import { middleOf } from '#camera';
import { byId, freshContext, onResize, part, screenBoxOf } from '#dom';
import { drawCuts } from '#labels';
import { holds, occupancyOf, slotOf } from '#model';
import { countTransparentPixels } from '#pages';
import { percent, size, zoomLabel } from '#words';
/** @import { Place } from '#camera' @import { Box } from '#model' @import { PageImages } from '#pages' @import { Session } from '#session' */
/** @import { Source } from '#source' */

const SURROUND = '#14161a';
const ACCENT = '#ffd23f';
/** A chosen sprite that is smaller than this on the screen gets a ring too. */
const RING_RADIUS = 22;

export class Stage {
  canvas = byId('stage', HTMLCanvasElement);
  /** @type {ImageBitmap | undefined} */
  #image;
  #loads = 0;

  /** @param {Session} session @param {PageImages} images */
  constructor(session, images) {
    this.session = session;
    this.images = images;
    session.measureView = () => this.view;
    session.watch(['scale', 'page', 'layer', 'onStage', 'sourceSprite'], () => (session.source ? this.#loadSource(session.source) : this.#load()));
    session.watch(['scale', 'page', 'layer', 'onStage', 'camera', 'sourceCamera', 'chosen', 'pausedAt', 'outlines'], () => this.#draw());
    onResize(this.canvas, () => this.#draw());
  }

  get view() {
    return screenBoxOf(this.canvas);
  }

  get camera() {
    return this.session.camera;
  }

  /** The slots of the chosen sprite or animation that are on this page, or its cuts in this source. @returns {Box[]} */
  get chosenSlots() {
    const { marked, state, source } = this.session;
    if (source) return source.cutsOf(marked);
    return marked.filter(({ page }) => page === state.page).map(slotOf);
  }

  /** The page's corner lies on a whole pixel of the screen, which keeps the art crisp. */
  get #projection() {
    const { zoom, x, y } = this.camera;
    return { scale: zoom, left: Math.round(this.canvas.width / 2 - x * zoom), top: Math.round(this.canvas.height / 2 - y * zoom) };
  }

  /** Not rounded as the drawing is, since each step of zoom would enlarge the error. @param {{ clientX: number, clientY: number }} pointer @returns {Place} */
  placeUnder({ clientX, clientY }) {
    const { zoom, x, y } = this.camera;
    const middle = middleOf(this.view);
    return { x: x + (clientX * devicePixelRatio - middle.x) / zoom, y: y + (clientY * devicePixelRatio - middle.y) / zoom };
  }

  /** @param {Place} place */
  spriteAt(place) {
    const { source, catalogue, state } = this.session;
    if (source) return source.cuts.length > 0 ? source.cutAt(place)?.sprite : source.sprite;
    return catalogue.spritesOn(state.page).find((sprite) => holds(slotOf(sprite), place));
  }

  /** The place as it is drawn, which tells the pixel that the user sees there. @param {{ clientX: number, clientY: number }} pointer @returns {Place} */
  drawnUnder({ clientX, clientY }) {
    const { scale, left, top } = this.#projection;
    const { x, y } = this.view;
    return { x: (clientX * devicePixelRatio - x - left) / scale, y: (clientY * devicePixelRatio - y - top) / scale };
  }

  /** @param {Source} source */
  async #loadSource(source) {
    const load = ++this.#loads;
    this.#image = undefined;
    part('caption').textContent = source.caption;
    this.canvas.ariaBusy = 'true';
    try {
      const image = await source.image(this.images);
      if (load !== this.#loads) return;
      this.#image = image;
      this.#draw();
    } catch (error) {
      if (load === this.#loads) part('caption').textContent = error instanceof Error ? error.message : String(error);
    }
    if (load === this.#loads) this.canvas.ariaBusy = 'false';
  }

  async #load() {
    const load = ++this.#loads;
    const { page, state } = this.session;
    const caption = `${page.layers[state.layer].name}, ${size(page.w, page.h)}, ${occupancyOf([page])} occupied.`;
    this.#image = undefined;
    part('caption').textContent = caption;
    this.canvas.ariaBusy = 'true';
    try {
      const image = await this.images.image(page, state.layer);
      if (load !== this.#loads) return;
      this.#image = image;
      this.#draw();
      // Counting takes a moment, which is not spent on a page that is only passed by.
      await new Promise((later) => setTimeout(later, 200));
      const colour = await this.images.image(page, 'colour');
      if (load !== this.#loads) return;
      part('caption').textContent = `${caption} ${percent(countTransparentPixels(colour), page.w * page.h)} of its pixels are transparent.`;
    } catch (error) {
      if (load === this.#loads) part('caption').textContent = error instanceof Error ? error.message : String(error);
    }
    if (load === this.#loads) this.canvas.ariaBusy = 'false';
  }

  #draw() {
    const context = freshContext(this.canvas);
    const { scale, left, top } = this.#projection;
    const { page, source, catalogue, state } = this.session;
    /** @param {Box} box @param {number} grown @returns {[number, number, number, number]} */
    const onScreen = ({ x, y, w, h }, grown = 0) => [left + x * scale - grown, top + y * scale - grown, w * scale + 2 * grown, h * scale + 2 * grown];
    const wholePage = onScreen({ x: 0, y: 0, w: (source ?? page).w, h: (source ?? page).h });
    part('zoom').textContent = zoomLabel(scale);

    context.fillStyle = SURROUND;
    context.fillRect(0, 0, this.canvas.width, this.canvas.height);
    context.clearRect(...wholePage);
    context.imageSmoothingEnabled = scale < 1;
    context.imageSmoothingQuality = 'high';
    if (this.#image) context.drawImage(this.#image, ...wholePage);
    if (state.outlines && !source) {
      context.strokeStyle = '#4fd6ff99';
      catalogue.spritesOn(state.page).forEach((sprite) => context.strokeRect(...onScreen(slotOf(sprite), 0.5)));
    }
    const chosen = [...new Map(this.chosenSlots.map((slot) => [`${slot.x},${slot.y},${slot.w},${slot.h}`, slot])).values()];
    if (source) drawCuts(context, source.cuts.map((cut) => ({ box: onScreen(cut), label: cut.label, isRegion: cut.kind === 'region' })));
    if (chosen.length > 0) this.#mark(context, chosen.map((slot) => onScreen(slot)));
  }

  /** Dims all else, and frames each box in two colours, so that it shows on any art. @param {CanvasRenderingContext2D} context @param {number[][]} boxes */
  #mark(context, boxes) {
    const unit = devicePixelRatio;
    // Cells touch, so a frame around one would cover the number of the next.
    const gap = this.session.source ? 0 : 2 * unit;
    const others = new Path2D();
    const frames = new Path2D();
    others.rect(0, 0, this.canvas.width, this.canvas.height);
    for (const [x, y, w, h] of boxes) {
      others.rect(x, y, w, h);
      frames.rect(x - gap, y - gap, w + 2 * gap, h + 2 * gap);
    }
    const [x, y, w, h] = boxes[0];
    if (Math.max(w, h) < RING_RADIUS * unit) {
      const middle = middleOf({ x, y, w, h });
      frames.moveTo(middle.x + RING_RADIUS * unit, middle.y);
      frames.arc(middle.x, middle.y, RING_RADIUS * unit, 0, 2 * Math.PI);
    }
    // In a source, the other cells are what the user is choosing among.
    context.fillStyle = '#0008';
    if (!this.session.source) context.fill(others, 'evenodd');
    for (const { colour, width } of [{ colour: '#000', width: 4 }, { colour: ACCENT, width: 2 }]) {
      context.strokeStyle = colour;
      context.lineWidth = width * unit;
      context.stroke(frames);
    }
  }
}
