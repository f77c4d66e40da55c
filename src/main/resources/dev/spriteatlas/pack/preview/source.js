// The picture that a sprite comes from, with the sprites that are cut out of it.
import { holds } from '#model';
import { count, size } from '#words';
/** @import { Place } from '#camera' @import { Catalogue, Cut, Sprite } from '#model' @import { PageImages } from '#pages' */

/** @param {Cut} cut */
const areaOf = ({ w, h }) => w * h;

export class Source {
  /** @param {Sprite} sprite @param {Catalogue} catalogue @param {Catalogue} unscaled the variant at the scale of the sprite's file */
  constructor(sprite, catalogue, unscaled) {
    this.sprite = sprite;
    this.file = sprite.file;
    this.picture = sprite.picture === undefined ? undefined : catalogue.variant.pictures[sprite.picture];
    /** What a page has of the picture, where the preview holds no picture of its own. */
    this.whole = /** @type {Sprite | undefined} */ (unscaled.find(`sprite:${sprite.name}`)) ?? sprite;
    this.pages = (this.whole === sprite ? catalogue : unscaled).variant.pages;
    this.w = this.picture?.w ?? this.whole.fullW;
    this.h = this.picture?.h ?? this.whole.fullH;
    this.cuts = catalogue.cutWith(sprite).flatMap((each) => (each.cuts ?? []).map((cut) => ({ ...cut, sprite: each })));
    const cells = this.cuts.filter(({ kind }) => kind === 'cell');
    this.columns = [...new Set(cells.map(({ x }) => x))].sort((a, b) => a - b);
    this.rows = [...new Set(cells.map(({ y }) => y))].sort((a, b) => a - b);
  }

  /** @param {PageImages} images */
  async image(images) {
    if (this.picture) return images.picture(this.picture);
    const canvas = new OffscreenCanvas(this.w, this.h);
    canvas.getContext('2d')?.drawImage(await images.cut(this.whole, this.pages, 'colour'), this.whole.left, this.whole.top);
    return canvas.transferToImageBitmap();
  }

  /** The smallest, so that a region inside a cell can be reached. @param {Place} place */
  cutAt(place) {
    return this.cuts.filter((cut) => holds(cut, place)).sort((a, b) => areaOf(a) - areaOf(b)).at(0);
  }

  /** @param {Sprite[]} sprites */
  cutsOf(sprites) {
    const wanted = new Set(sprites);
    return this.cuts.filter(({ sprite }) => wanted.has(sprite));
  }

  get caption() {
    const { picture, cuts } = this;
    if (this.sprite.made) return `Made from ${this.file} by the bake, ${size(this.w, this.h)}. This picture is not the file.`;
    const regions = cuts.filter(({ kind }) => kind === 'region' || kind === 'described').length;
    const facts = [
      this.file,
      size(this.w, this.h),
      picture && picture.frames > 1 && `frame ${picture.frame} (0 to ${picture.frames - 1})`,
      this.sprite.frame !== undefined && `frame ${this.sprite.frame}`,
      cuts.length > regions && count(cuts.length - regions, 'cell'),
      regions > 0 && count(regions, 'region'),
    ];
    return [
      `${facts.filter(Boolean).join(', ')}.`,
      picture?.edited && 'This is the picture before its edits.',
      picture?.standsIn && 'The file is too large for the preview to hold all its pictures, so this is the first.',
      this.sprite.unit && "Pixels are counted at the art's smallest scale.",
    ].filter(Boolean).join(' ');
  }

  /** The lines of text for the pointer, in the numbers that atlas.properties takes. @param {Place} place */
  describe(place) {
    if (this.sprite.made || !holds({ x: 0, y: 0, w: this.w, h: this.h }, place)) return [];
    const unit = this.sprite.unit ?? 1;
    const from = (/** @type {Place} */ corner) => `${Math.floor((place.x - corner.x) / unit)}, ${Math.floor((place.y - corner.y) / unit)}`;
    const cut = this.cutAt(place);
    return [
      `${from({ x: 0, y: 0 })} in the file`,
      cut && cut.kind !== 'described' && `${from(cut)} in ${cut.kind === 'region' ? 'region' : 'cell'} ${cut.label}`,
      cut?.kind === 'cell' && `row ${this.rows.indexOf(cut.y)}, column ${this.columns.indexOf(cut.x)}`,
      cut?.sprite.name,
    ].filter(Boolean);
  }
}
