// Decodes the page files at the end of this document when they are needed, and keeps the latest ones.
import { contextOf, make } from '#dom';
import { decodeTexture } from '#textures';
/** @import { Atlas, Page, SourcePicture, Sprite } from '#model' */

const KEPT_PIXELS = 100_000_000;
const FILE_TYPE = 'application/octet-stream';

/** The page works while the browser is still reading its files. @param {{ element: string }} file */
async function contentOf(file) {
  while (document.readyState === 'loading' && !document.getElementById(file.element)?.nextElementSibling) {
    await new Promise((later) => setTimeout(later, 20));
  }
  const text = atob(document.getElementById(file.element)?.textContent ?? '');
  const content = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) content[i] = text.charCodeAt(i);
  return content;
}

/**
 * Gives the document the files of a newer atlas, and drops the others. False if some are neither here nor among the new ones.
 * @param {Atlas} atlas @param {Record<string, string>} newFiles in Base64, by their elements' ids
 */
export function renewFiles(atlas, newFiles) {
  const needed = new Set(atlas.variants
    .flatMap(({ pages, pictures }) => [...pages.flatMap(({ layers }) => Object.values(layers)), ...pictures])
    .map(({ element }) => element));
  const missing = [...needed].filter((id) => !document.getElementById(id));
  if (document.readyState === 'loading' || !missing.every((id) => id in newFiles)) return false;
  for (const old of document.querySelectorAll(`script[type="${FILE_TYPE}"]`)) {
    if (needed.has(old.id)) continue;
    old.nextElementSibling?.remove();
    old.remove();
  }
  missing.forEach((id) => document.body.append(make('script', { type: FILE_TYPE, id, text: newFiles[id] }), make('template')));
  return true;
}

/** @param {ImageBitmap} image */
function pixelsOf(image) {
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true }));
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height);
}

/** A browser takes every file's colours for straight ones. @param {ImageBitmap} image */
function unpremultiplied(image) {
  const pixels = pixelsOf(image);
  const { data } = pixels;
  for (let i = 0; i < data.length; i += 4) {
    for (let channel = i; channel < i + 3; channel++) data[channel] = (255 * data[channel]) / data[i + 3];
  }
  return createImageBitmap(pixels);
}

/** @param {ImageBitmap} image */
export function countTransparentPixels(image) {
  const { data } = pixelsOf(image);
  let transparent = 0;
  for (let i = 3; i < data.length; i += 4) transparent += Number(data[i] === 0);
  return transparent;
}

export class PageImages {
  /** The last used is last. @type {Map<string, { image: Promise<ImageBitmap>, pixels: number }>} */
  #kept = new Map();

  /** @param {{ atlas: Atlas }} session */
  constructor(session) {
    this.session = session;
  }

  /** Rejects, with words for the user, where this browser cannot decode the layer. @param {Page} page @param {string} layer */
  image(page, layer) {
    return this.#keep(page.layers[layer].element, page, () => this.#decode(page, layer));
  }

  /** Under a key of its own, since a premultiplied page with the same bytes is decoded otherwise. @param {SourcePicture} picture */
  picture(picture) {
    return this.#keep(`source ${picture.element}`, picture, async () => createImageBitmap(new Blob([await contentOf(picture)])));
  }

  /** @param {string} file @param {{ w: number, h: number }} size @param {() => Promise<ImageBitmap>} decode */
  #keep(file, { w, h }, decode) {
    const entry = this.#kept.get(file) ?? { image: decode(), pixels: w * h };
    this.#kept.delete(file);
    let pixels = [...this.#kept.values()].reduce((sum, kept) => sum + kept.pixels, entry.pixels);
    for (const [oldest, kept] of this.#kept) {
      if (pixels <= KEPT_PIXELS) break;
      pixels -= kept.pixels;
      this.#kept.delete(oldest);
    }
    this.#kept.set(file, entry);
    return entry.image;
  }

  /** @param {Page} page @param {string} layer */
  async #decode(page, layer) {
    const { premultiplied } = this.session.atlas;
    const content = await contentOf(page.layers[layer]);
    if (layer !== 'colour' && layer !== 'normals') return decodeTexture(content, layer, page, premultiplied);
    const image = await createImageBitmap(new Blob([content]));
    return premultiplied && layer === 'colour' ? unpremultiplied(image) : image;
  }

  /** The packed part of a sprite, upright. @param {Sprite} sprite @param {Page[]} pages @param {string} layer */
  async cut(sprite, pages, layer) {
    const page = pages[sprite.page];
    const image = await this.image(page, layer).catch(() => this.image(page, 'colour'));
    const canvas = make('canvas', { width: sprite.w, height: sprite.h });
    const context = contextOf(canvas);
    if (sprite.rotate === 'cw') context.setTransform(0, -1, 1, 0, 0, sprite.h);
    if (sprite.rotate === 'ccw') context.setTransform(0, 1, -1, 0, sprite.w, 0);
    context.drawImage(image, -sprite.x, -sprite.y);
    return canvas;
  }
}

/** Draws a picture as large as fits, at a whole multiple where it grows. @param {HTMLCanvasElement} picture @param {HTMLCanvasElement} into */
export function drawThumbnail(picture, into) {
  const fitting = Math.min(into.width / picture.width, into.height / picture.height);
  const scale = fitting < 1 ? fitting : Math.floor(fitting);
  const [w, h] = [scale * picture.width, scale * picture.height];
  const context = contextOf(into);
  context.imageSmoothingEnabled = scale < 1;
  context.drawImage(picture, Math.floor((into.width - w) / 2), Math.floor((into.height - h) / 2), w, h);
}
