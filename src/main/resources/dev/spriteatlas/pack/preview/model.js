// The atlas as the plugin describes it, and the lookups that the panels share.
import { Typesetter } from '#typesetter';
import { percent } from '#words';

/**
 * @typedef {{ x: number, y: number, w: number, h: number }} Box
 * @typedef {[left: number, right: number, top: number, bottom: number]} Borders
 * @typedef {{ name: string, bytes: number, element: string }} PageFile
 * @typedef {{ w: number, h: number, mipmaps: boolean, occupied: number, layers: Record<string, PageFile> }} Page
 *   occupied is the area of the slots with their padding; layers are colour, normals and GPU formats
 * @typedef {Box & { name: string, pivot?: number[], split?: Borders, data?: string }} Slice
 * @typedef {{ name: string, file: string, source?: string, constant?: string, data?: string }} Named
 * @typedef {Box & { kind: 'cell' | 'island' | 'region' | 'described', label: string }} Cut a sprite's rectangle in its source
 * @typedef {{ picture?: number, cuts?: Cut[], frame?: number, made?: boolean, ownScale?: string, unit?: number, toLine?: number[] }} Origin
 *   without a picture, the source is the sprite itself in the variant of ownScale; unit is the file's pixels to one of a line;
 *   toLine is the matrix from the sprite's pixels to those of a slice or pivot line
 * @typedef {{ element: string, w: number, h: number, frame: number, frames: number, edited: boolean, standsIn: boolean }} SourcePicture
 * @typedef {Named & Box & Origin & { kind: 'sprite', page: number, left: number, top: number, fullW: number, fullH: number,
 *   rotate?: 'cw' | 'ccw', pivot?: number[], split?: Borders, pad?: Borders, slices?: Slice[] }} Sprite
 * @typedef {Named & { kind: 'animation', direction: string, repeat: number, grid?: string, frames: [sprite: number, ms: number][] }} Animation
 * @typedef {Box & { code: number, sprite: number, left: number, top: number, advance: number, picture?: true }} Glyph
 *   sprite counts among those of its font, which are never trimmed, and the box is in that sprite
 * @typedef {Named & { kind: 'font', size: number, lineHeight: number, base: number, field?: 'sdf' | 'msdf', spread: number,
 *   sprites: number[], glyphs: Glyph[], kernings: [first: number, next: number, by: number][] }} Font
 * @typedef {Sprite | Animation | Font} Item
 * @typedef {{ scale: string, draft: boolean, pages: Page[], sprites: Sprite[], pictures: SourcePicture[], animations: Animation[],
 *   fonts: Font[] }} Variant
 * @typedef {{ name: string, state: string, pageFormat: string, premultiplied: boolean, warnings: string[], variants: Variant[] }} Atlas
 */

/** A sprite may share its name with an animation or a font. @param {Item} item */
export const keyOf = (item) => `${item.kind}:${item.name}`;

/** Where it lies on its page. @param {Sprite} sprite @returns {Box} */
export const slotOf = ({ x, y, w, h, rotate }) => (rotate ? { x, y, w: h, h: w } : { x, y, w, h });

/** @param {Box} box @param {{ x: number, y: number }} place */
export const holds = (box, { x, y }) => x >= box.x && x < box.x + box.w && y >= box.y && y < box.y + box.h;

/** The share of the pages that is occupied, as the build's log has it. @param {Page[]} pages */
export const occupancyOf = (pages) => percent(pages.reduce((sum, { occupied }) => sum + occupied, 0), pages.reduce((sum, { w, h }) => sum + w * h, 0));

/** @template K, V @param {Map<K, V[]>} groups @param {K} key @param {V} value */
export function addTo(groups, key, value) {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

/** So that walk_2 comes before walk_10. Intl.Collator is too slow for a large atlas. @param {Item[]} items */
function inNaturalOrder(items) {
  return items
    .map((item) => ({ item, key: item.name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(10, '0')) }))
    .sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)))
    .map(({ item }) => item);
}

/** Fewer are quicker to scroll past than to unfold. */
const FEWEST_FOLDED = 17;

/** The numbered cells or frames that one file has many of, each with the id of their row in the list. @param {Sprite[]} sprites */
function foldsOf(sprites) {
  /** @type {Map<string, Sprite[]>} */
  const groups = new Map();
  for (const sprite of sprites) {
    const stem = sprite.name.match(/^(.*_)\d+$/s)?.[1];
    if (stem) addTo(groups, `${sprite.source ?? sprite.file}\t${stem}`, sprite);
  }
  /** @type {Map<Item, string>} */
  const folds = new Map();
  for (const [key, group] of groups) {
    // No name has a tab, so this is no folder's id. It leaves out the source, whose text has the line of a copy.
    if (group.length >= FEWEST_FOLDED) group.forEach((sprite) => folds.set(sprite, key.slice(key.lastIndexOf('\t'))));
  }
  return folds;
}

export class Catalogue {
  /** @type {Map<number, Sprite[]>} */
  #byPage = new Map();
  /** @type {Map<number | undefined, Sprite[]>} */
  #byPicture = new Map();
  /** @type {Map<string, Item>} */
  #byKey = new Map();
  /** @type {Map<Font, Typesetter>} */
  #typesetters = new Map();

  /** @param {Variant} variant */
  constructor(variant) {
    this.variant = variant;
    this.folds = foldsOf(variant.sprites);
    const all = inNaturalOrder([...variant.fonts, ...variant.animations, ...variant.sprites]);
    /** @type {Set<Item>} */
    const glyphSheets = new Set(variant.fonts.flatMap((font) => this.framesOf(font)));
    /** Those that are listed. A font's row stands for its sprites too. */
    this.items = all.filter((item) => !glyphSheets.has(item));
    all.forEach((item) => this.#byKey.set(keyOf(item), item));
    variant.sprites.forEach((sprite) => addTo(this.#byPage, sprite.page, sprite));
    variant.sprites.forEach((sprite) => sprite.cuts?.length && addTo(this.#byPicture, sprite.picture, sprite));
  }

  /** @param {string} key */
  find(key) {
    return this.#byKey.get(key);
  }

  /** @param {number} page */
  spritesOn(page) {
    return this.#byPage.get(page) ?? [];
  }

  /** The sprites that are cut out of the same picture, with the sprite itself. Empty if it is not cut. @param {Sprite} sprite */
  cutWith(sprite) {
    return this.#byPicture.get(sprite.picture) ?? [];
  }

  /** The sprite of this name, or else one of this file, or else one that is cut, or else any. @param {string} name @param {string} file */
  spriteFor(name, file) {
    const { sprites } = this.variant;
    const named = /** @type {Sprite | undefined} */ (this.find(`sprite:${name}`));
    return named ?? sprites.find((sprite) => sprite.file === file) ?? sprites.find(({ cuts }) => cuts?.length) ?? sprites[0];
  }

  /** Each slot as all the sprites that share it. @param {number} page */
  slotsOn(page) {
    /** @type {Map<string, Sprite[]>} */
    const slots = new Map();
    this.spritesOn(page).forEach((sprite) => addTo(slots, `${sprite.x},${sprite.y}`, sprite));
    return [...slots.values()];
  }

  /** With the sprite itself. @param {Sprite} sprite */
  sharersOf(sprite) {
    return this.spritesOn(sprite.page).filter(({ x, y }) => x === sprite.x && y === sprite.y);
  }

  /** In source order. A sprite is its own only frame, and a font has the sprites that hold its glyphs. @param {Item} item */
  framesOf(item) {
    if (item.kind === 'font') return item.sprites.map((index) => this.variant.sprites[index]);
    return item.kind === 'sprite' ? [item] : item.frames.map(([index]) => this.variant.sprites[index]);
  }

  /** @param {Font} font */
  typesetterOf(font) {
    const typesetter = this.#typesetters.get(font) ?? new Typesetter(font);
    this.#typesetters.set(font, typesetter);
    return typesetter;
  }

  /** @param {Sprite} sprite */
  animationsWith(sprite) {
    const index = this.variant.sprites.indexOf(sprite);
    return this.variant.animations.filter(({ frames }) => frames.some(([frame]) => frame === index));
  }
}
