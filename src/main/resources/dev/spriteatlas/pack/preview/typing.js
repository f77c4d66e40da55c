// The field for a text in the chosen font, and the note on the characters that the font lacks.
import { byId, make, part } from '#dom';
/** @import { Box } from '#model' @import { Session } from '#session' @import { Typesetter } from '#typesetter' */

const SAMPLE = 'The quick brown fox';
const MOST_NAMED = 8;

/** Until the user types, a sample that the font can draw. @param {Session} session @param {Typesetter} typesetter */
export function textOf({ state }, typesetter) {
  if (state.typed !== null) return state.typed;
  if (![...SAMPLE].some((character) => typesetter.lacks(character))) return SAMPLE;
  return String.fromCodePoint(...typesetter.font.glyphs.filter(({ w, code }) => w > 0 && code > 32).slice(0, SAMPLE.length).map(({ code }) => code));
}

/** As the option characters takes it. @param {string} character */
const numberOf = (character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;

/** Frames the places over the picture, which stays as a game draws it. @param {Box[]} places @param {DOMMatrix} toScreen */
export function markLacking(places, { a: zoom, e: x, f: y }) {
  part('lacking-places').replaceChildren(...places.map((place) => {
    const [left, top, width, height] = [x + place.x * zoom, y + place.y * zoom, place.w * zoom, place.h * zoom].map((length) => `${length / devicePixelRatio}px`);
    const frame = make('div');
    Object.assign(frame.style, { left, top, width, height });
    return frame;
  }));
}

/** @param {string[]} lacking @param {string} file the font's */
function describeLacking(lacking, file) {
  const named = lacking.slice(0, MOST_NAMED).flatMap((character, index) => [index > 0 ? ', ' : '', make('bdi', {}, character), ` (${numberOf(character)})`]);
  const more = lacking.length > MOST_NAMED ? ` and ${lacking.length - MOST_NAMED} more` : '';
  const advice = /\.(ttf|otf|ttc|woff2?)$/i.test(file) ? ' If its file has them, add them to the option characters.' : '';
  return lacking.length > 0 ? ['The font lacks ', ...named, `${more}.${advice}`] : [];
}

/** @param {Session} session */
export function connectTyping(session) {
  const field = byId('typed', HTMLTextAreaElement);
  field.oninput = () => session.set({ typed: field.value });
  session.watch(['chosen', 'scale', 'typed'], () => {
    const { chosen, catalogue } = session;
    part('typing').hidden = chosen?.kind !== 'font';
    if (chosen?.kind !== 'font') return;
    const typesetter = catalogue.typesetterOf(chosen);
    const text = textOf(session, typesetter);
    if (field.value !== text) field.value = text;
    part('lacking').replaceChildren(...describeLacking([...new Set(text)].filter((character) => typesetter.lacks(character)), chosen.file));
  });
}
