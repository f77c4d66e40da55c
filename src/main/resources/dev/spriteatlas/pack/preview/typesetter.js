// Places the characters of a text as the reader's TextLines and GlyphPainter do. Lengths are in the font's pixels.
/** @import { Box, Font, Glyph } from '#model' */
/** @typedef {Box & { glyph?: Glyph }} Mark without a glyph, a solid side of the box that stands for an unknown character */

const SPACES_IN_A_TAB = 4;
/** Controls, spaces, format characters and variation selectors, which draw nothing unless the font has them. */
const UNSEEN = /[\ufe00-\ufe0f\p{Cc}\p{Z}\p{Cf}]/u;
const BLANK = /[ \t\r\u3000\u200b]/;
/** Chinese and Japanese have no spaces, and a line may break before any of their letters. */
const WORD = /[\u3041-\u30fa\u3400-\u9fff\u{20000}-\u{3ffff}]/u;

export class Typesetter {
  #glyphs;
  #kernings;

  /** @param {Font} font */
  constructor(font) {
    this.font = font;
    this.#glyphs = new Map(font.glyphs.map((glyph) => [String.fromCodePoint(glyph.code), glyph]));
    this.#kernings = new Map(font.kernings.map(([first, next, by]) => [String.fromCodePoint(first, next), by]));
  }

  /** Whether it is drawn as a replacement. @param {string} character */
  lacks(character) {
    return !this.#glyphs.has(character) && !UNSEEN.test(character);
  }

  /** What to draw, the places of what the font lacks, and the box of the lines, which a glyph may reach out of. @param {string} text */
  set(text, room = Infinity) {
    const { lineHeight } = this.font;
    /** @type {Mark[]} */
    const marks = [];
    /** @type {Box[]} */
    const lacking = [];
    const block = { x: 0, y: 0, w: 0, h: 0 };
    for (const line of text.split('\n').flatMap((paragraph) => this.#wrap([...paragraph], room))) {
      let [pen, inkEnd, before] = [0, 0, '\0'];
      for (const character of line.characters) {
        pen += this.#kernings.get(before + character) ?? 0;
        const advance = this.#place(character, pen, block.h, marks);
        if (this.lacks(character)) lacking.push({ x: pen, y: block.h, w: advance, h: lineHeight });
        pen += advance;
        if (!BLANK.test(character)) inkEnd = pen;
        before = character;
      }
      block.w = Math.max(block.w, line.broken || pen > room ? inkEnd : pen);
      block.h += lineHeight;
    }
    return { marks, lacking, block };
  }

  /** @param {string[]} characters @param {number} room */
  #wrap(characters, room) {
    const lines = [];
    do {
      lines.push({ characters: characters.splice(0, this.#countFitting(characters, room)), broken: characters.length > 0 });
    } while (characters.length > 0);
    return lines;
  }

  /** A line breaks after spaces or a hyphen in a word, and else where it is full. @param {string[]} characters @param {number} room */
  #countFitting(characters, room) {
    let [pen, lastBreak, hasInk] = [0, 0, false];
    for (const [index, character] of characters.entries()) {
      const before = characters[index - 1] ?? '\0';
      pen += (this.#kernings.get(before + character) ?? 0) + this.#place(character, 0, 0, []);
      if (BLANK.test(character)) continue;
      const followsAHyphen = before === '-' && index > 1 && !BLANK.test(characters[index - 2]);
      if (hasInk && (BLANK.test(before) || followsAHyphen || WORD.test(character))) lastBreak = index;
      if (hasInk && pen > room) return lastBreak || index;
      hasInk = true;
    }
    return characters.length;
  }

  /** Adds the character's marks, and returns its advance. @param {string} character @param {number} x @param {number} y @param {Mark[]} marks */
  #place(character, x, y, marks) {
    const { size, base } = this.font;
    const lacking = this.lacks(character);
    const glyph = lacking ? this.#glyphs.get('\ufffd') ?? this.#glyphs.get('?') : this.#glyphs.get(character);
    if (glyph) {
      if (glyph.w > 0) marks.push({ x: x + glyph.left, y: y + glyph.top, w: glyph.w, h: glyph.h, glyph });
      return glyph.advance;
    }
    if (lacking) {
      const advance = Math.max(4, Math.floor((size * 5) / 8));
      marks.push(...emptyBox(x, y + base, advance, Math.max(3, Math.floor((base * 3) / 4))));
      return advance;
    }
    const space = this.#glyphs.get(' ')?.advance ?? Math.floor(size / 3);
    if (character === '\t') return SPACES_IN_A_TAB * space;
    return /\p{Z}/u.test(character) ? space : 0;
  }
}

/** @param {number} x @param {number} baseline @param {number} advance @param {number} h @returns {Box[]} */
function emptyBox(x, baseline, advance, h) {
  const line = Math.max(1, Math.floor(advance / 8));
  const [y, w] = [baseline - h, advance - line];
  return [0, 1].flatMap((side) => [
    { x, y: y + side * (h - line), w, h: line },
    { x: x + side * (w - line), y: y + line, w: line, h: h - 2 * line },
  ]);
}
