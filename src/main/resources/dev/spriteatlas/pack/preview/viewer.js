// The chosen sprite, animation, nine-patch or font, large and as the game would draw it.
import { byId, freshContext, part } from '#dom';
import { followPointer } from '#hover';
import { drawLabel, LABEL_HEIGHT } from '#labels';
import { darken, isWhite, paintMarks, resolveField } from '#lettering';
import { stretched, unstretched } from '#ninepatch';
import { Picture } from '#picture';
import { Player } from '#player';
import { stretchOf } from '#stretcher';
import { markLacking, textOf } from '#typing';
/** @import { Place } from '#camera' */
/** @import { Borders, Box, Font, Slice, Sprite } from '#model' @import { PageImages } from '#pages' @import { Session } from '#session' */

/** Untrimmed, with its pivot at the origin. @param {Sprite} sprite @returns {Box} */
const boxOf = ({ pivot = [0, 0], fullW, fullH }) => ({ x: -pivot[0], y: -pivot[1], w: fullW, h: fullH });

const SLICE_COLOUR = '#7dff8a';
/** Or a text's first letter would fill the picture. */
const LARGEST_TEXT_ZOOM = 4;

/** A hit box may reach past its sprite. @param {Sprite} sprite @returns {Slice[]} */
function slicesOf(sprite) {
  const { x, y } = boxOf(sprite);
  return (sprite.slices ?? []).map((slice) => ({ ...slice, x: x + slice.x, y: y + slice.y }));
}

/** @param {Box} a @param {Box} b @returns {Box} */
function union(a, b) {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, w: Math.max(a.x + a.w, b.x + b.w) - x, h: Math.max(a.y + a.h, b.y + b.h) - y };
}

/** As a slice or pivot line counts it. @param {Place} place in the untrimmed sprite @param {Sprite} sprite */
function describePixel(place, { toLine }) {
  const { x, y } = new DOMMatrix(toLine).transformPoint(place);
  return `${Math.floor(x)}, ${Math.floor(y)}${toLine ? ' before edits and scaling' : ''}`;
}

export class Viewer {
  #picture;
  /** @type {Player | undefined} */
  #player;
  #loads = 0;
  #redraw = () => {};
  /** @type {(place: Place) => string} */
  #describe = () => '';
  #renewLabel = followPointer(part('picture-scroller'), part('pixel'), (pointer) => this.#describe(this.#picture.placeUnder(pointer)));

  /** @param {Session} session @param {PageImages} images */
  constructor(session, images) {
    this.session = session;
    this.images = images;
    this.#picture = new Picture(session, () => this.#redraw());
    session.watch(['chosen', 'scale', 'layer'], () => this.#load());
    session.watch(['patchSize', 'outlines', 'slices', 'typed', 'background'], () => this.#redraw());
    const slices = byId('slices', HTMLInputElement);
    slices.onchange = () => session.set({ slices: slices.checked });
    session.watch(['slices'], () => Object.assign(slices, { checked: session.state.slices }));
  }

  async #load() {
    const load = ++this.#loads;
    const { chosen, catalogue, state } = this.session;
    this.#player?.stop();
    this.#describe = () => '';
    this.#redraw = () => freshContext(this.#picture.canvas);
    this.#redraw();
    part('lacking-places').replaceChildren();
    part('viewer').hidden = !chosen;
    part('player').hidden = chosen?.kind !== 'animation';
    part('stretcher').hidden = chosen?.kind !== 'sprite' || !chosen.split;
    if (!chosen) return;

    this.#picture.canvas.ariaBusy = 'true';
    const sprites = catalogue.framesOf(chosen);
    part('slices-choice').hidden = !part('stretcher').hidden || !sprites.some(({ slices }) => slices);
    // A distance field has no other layer that could be read as one.
    const layer = chosen.kind === 'font' && chosen.field ? 'colour' : state.layer;
    const pictures = await Promise.all(sprites.map((sprite) => this.images.cut(sprite, catalogue.variant.pages, layer)));
    if (load !== this.#loads) return;
    this.#picture.canvas.ariaBusy = 'false';
    if (chosen.kind === 'font') return this.#showFont(pictures, chosen);
    const bounds = sprites.flatMap((sprite) => [boxOf(sprite), ...slicesOf(sprite)]).reduce(union);
    const show = (/** @type {number} */ frame) => {
      const sprite = sprites[frame];
      const split = chosen.kind === 'sprite' && sprite.split;
      this.#redraw = () => {
        if (split) this.#drawPatch(pictures[frame], sprite, split);
        else this.#drawSprite(pictures[frame], sprite, bounds);
        this.#renewLabel();
      };
      this.#redraw();
    };
    if (chosen.kind === 'animation') this.#player = new Player(this.session, chosen, pictures, show);
    else show(0);
  }

  /** @param {HTMLCanvasElement[]} pictures @param {Font} font */
  #showFont(pictures, font) {
    const typesetter = this.session.catalogue.typesetterOf(font);
    if (font.spread > 0) pictures.forEach((picture) => resolveField(picture, font));
    const white = isWhite(font, pictures);
    this.#redraw = () => {
      const { pictureZoom, background } = this.session.state;
      const text = textOf(this.session, typesetter);
      const unwrapped = typesetter.set(text);
      const fitting = this.#picture.zoomToFit(unwrapped.marks.reduce(union, unwrapped.block));
      const zoom = pictureZoom ?? Math.max(1, Math.min(fitting, Math.round(LARGEST_TEXT_ZOOM * devicePixelRatio)));
      const { marks, lacking, block } = typesetter.set(text, this.#picture.roomAt(zoom));
      const context = this.#picture.frame(marks.reduce(union, block), zoom);
      paintMarks(context, marks.filter(({ glyph }) => !glyph?.picture), pictures);
      markLacking(lacking, context.getTransform());
      if (white && ['white', 'light'].includes(background)) darken(context);
      paintMarks(context, marks.filter(({ glyph }) => glyph?.picture), pictures);
    };
    this.#redraw();
  }

  /** @param {HTMLCanvasElement} picture @param {Sprite} sprite @param {Box} bounds */
  #drawSprite(picture, sprite, bounds) {
    const context = this.#picture.frame(bounds, this.#picture.zoomToFit(bounds));
    const { x, y, w, h } = boxOf(sprite);
    const line = context.lineWidth;
    this.#describe = (place) => describePixel({ x: place.x - x, y: place.y - y }, sprite);
    context.drawImage(picture, x + sprite.left, y + sprite.top);
    if (this.session.state.outlines) {
      context.strokeStyle = '#4fd6ff';
      context.strokeRect(x - line / 2, y - line / 2, w + line, h + line);
    }
    if (sprite.pivot) {
      context.fillStyle = '#ff4f6b';
      context.fillRect(-7 * line, -line, 14 * line, 2 * line);
      context.fillRect(-line, -7 * line, 2 * line, 14 * line);
    }
    if (this.session.state.slices) this.#drawSlices(context, sprite);
  }

  /** In the screen's pixels, so that lines and names keep their size at any zoom. @param {CanvasRenderingContext2D} context @param {Sprite} sprite */
  #drawSlices(context, sprite) {
    const { a: zoom, e: left, f: top } = context.getTransform();
    const unit = devicePixelRatio;
    context.resetTransform();
    slicesOf(sprite).forEach(({ name, x, y, w, h }) => {
      for (const { colour, width } of [{ colour: '#000', width: 4 }, { colour: SLICE_COLOUR, width: 2 }]) {
        context.strokeStyle = colour;
        context.lineWidth = width * unit;
        context.strokeRect(left + x * zoom, top + y * zoom, w * zoom, h * zoom);
      }
      // Above the box, where it hides nothing that the box is fitted to.
      const above = Math.round(top + y * zoom - (LABEL_HEIGHT + 2) * unit);
      drawLabel(context, name, SLICE_COLOUR, Math.round(left + x * zoom - 2 * unit), Math.max(0, above));
    });
  }

  /** @param {HTMLCanvasElement} picture @param {Sprite} sprite @param {Borders} split */
  #drawPatch(picture, sprite, split) {
    const [w, h] = stretchOf(this.session).map(({ value }) => value);
    this.#describe = (place) => describePixel(unstretched(place, sprite, split, [w, h]), sprite);
    // The zoom does not follow the stretch, or a wider patch would look smaller.
    const zoom = this.#picture.zoomToGrow(boxOf(sprite));
    this.#picture.frame({ x: 0, y: 0, w, h }, zoom).drawImage(stretched(picture, sprite, split, [w, h]), 0, 0);
  }
}
