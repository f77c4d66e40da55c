// The facts of the chosen sprite, animation or font.
import { breakable, bringIntoView, link, make, part } from '#dom';
import { Timeline } from '#timeline';
import { count, size } from '#words';
/** @import { Animation, Borders, Cut, Font, Item, Slice, Sprite } from '#model' @import { Session } from '#session' */
/** @typedef {Record<string, Node | string | false | undefined>} Facts those without a value are left out */

const CONFIRMATION_MS = 1500;

/** @param {Borders} widths */
const borders = ([left, right, top, bottom]) => `left ${left}, right ${right}, top ${top}, bottom ${bottom}`;

/** @param {string} text @param {string} what */
function copyable(text, what) {
  const code = make('code', {}, ...breakable(text));
  const button = make('button', { ariaLabel: `Copy the ${what}` }, 'Copy');
  let resetting = 0;
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = 'Copied';
    } catch {
      // Where the browser refuses, the user's own copy key still works.
      getSelection()?.selectAllChildren(code);
      button.textContent = 'Selected';
    }
    clearTimeout(resetting);
    resetting = setTimeout(() => button.replaceChildren('Copy'), CONFIRMATION_MS);
  };
  return make('div', {}, code, button);
}

/** @param {Item} item @param {Session} session */
const linkTo = (item, session) => link(item.name, () => {
  session.choose(item);
  bringIntoView('chosen');
});

/** @param {Item[]} items @param {Session} session */
function links(items, session) {
  const list = make('section', { className: 'many' });
  items.forEach((item) => list.append(make('p', {}, linkTo(item, session))));
  return items.length > 0 && list;
}

/** @param {Slice} slice */
const describeSlice = ({ name, x, y, w, h, pivot, split, data }) =>
  [`${name}: ${size(w, h)} at ${x}, ${y}`, pivot && `pivot ${pivot.join(', ')}`, split && `borders ${borders(split)}`, data].filter(Boolean).join('; ');

/** A slice may be on only a few frames, which pass too fast to count. @param {Sprite[]} frames */
function describeSlicesOf(frames) {
  const names = new Set(frames.flatMap(({ slices = [] }) => slices.map(({ name }) => name)));
  return [...names].map((name) => {
    const numbers = frames.flatMap(({ slices }, index) => (slices?.some((slice) => slice.name === name) ? [index] : []));
    return `${name}: ${numbers.length === frames.length ? 'every frame' : `frame${numbers.length > 1 ? 's' : ''} ${numbers.join(', ')}`}`;
  }).join('\n');
}

/** In the order of a region line. @param {Cut} cut */
const describeCut = ({ x, y, w, h }, unit = 1) => [x, y, w, h].map((length) => Math.round(length / unit)).join(', ');

/** @param {Sprite} sprite */
function describePlace({ x, y, page, rotate }) {
  const turn = rotate ? `, turned ${rotate === 'cw' ? 'clockwise' : 'counter-clockwise'}` : '';
  return `${x}, ${y} on page ${page + 1}${turn}`;
}

/** @param {Sprite} sprite @param {Session} session @returns {Facts} */
function factsOfSprite(sprite, session) {
  const { w, h, fullW, fullH, left, top } = sprite;
  return {
    Size: size(fullW, fullH),
    'Cut from': sprite.cuts?.length === 1 && link(describeCut(sprite.cuts[0], sprite.unit), () => {
      session.set({ onStage: 'source' });
      bringIntoView('stage');
    }),
    Place: describePlace(sprite),
    Trimmed: (w < fullW || h < fullH) && `to ${size(w, h)}: ${borders([left, fullW - left - w, top, fullH - top - h])}`,
    Pivot: sprite.pivot?.join(', '),
    'Nine-patch': sprite.split && borders(sprite.split),
    Content: sprite.pad && borders(sprite.pad),
    Slices: sprite.slices?.map(describeSlice).join('\n'),
    'Shares its slot': links(session.catalogue.sharersOf(sprite).filter((other) => other !== sprite), session),
    'Frame of': links(session.catalogue.animationsWith(sprite), session),
  };
}

/** @param {Animation} animation @param {Session} session @returns {Facts} */
function factsOfAnimation(animation, session) {
  const { direction, repeat } = animation;
  const pages = [...new Set(session.catalogue.framesOf(animation).map(({ page }) => page + 1))].sort((a, b) => a - b);
  return {
    Plays: `${direction}, ${repeat === 0 ? 'for ever' : count(repeat, 'pass', 'passes')}`,
    [repeat === 0 ? 'One loop' : 'Lasts']: `${new Timeline(animation).duration} ms`,
    Pages: pages.length > 1 && `its frames are on pages ${pages.join(', ')}`,
    Grid: animation.grid,
    Slices: describeSlicesOf(session.catalogue.framesOf(animation)),
    Sprites: links([...new Set(session.catalogue.framesOf(animation))], session),
  };
}

/** @param {Font} font @param {Session} session @returns {Facts} */
function factsOfFont(font, session) {
  return {
    Size: `${font.size} px`,
    'Line height': `${font.lineHeight} px`,
    Baseline: `${font.base} px from the top`,
    Glyphs: font.glyphs.length.toLocaleString('en'),
    Kerning: count(font.kernings.length, 'pair'),
    'Distance field': font.field && `${font.field}, spread ${font.spread} px`,
    Sprites: links(session.catalogue.framesOf(font), session),
  };
}

/** @param {Item} item @param {Session} session */
function factsOf(item, session) {
  if (item.kind === 'font') return factsOfFont(item, session);
  return item.kind === 'sprite' ? factsOfSprite(item, session) : factsOfAnimation(item, session);
}

/** @param {Session} session */
function fill(session) {
  const { chosen, state } = session;
  const missing = state.chosen ? `${state.chosen.replace(/^\w+:/, '')} is no longer in the atlas.` : 'Choose a name, or a sprite on the page.';
  /** @type {Facts} */
  const facts = !chosen ? {} : {
    Name: copyable(chosen.name, 'name'),
    Java: chosen.constant && copyable(chosen.constant, 'Java constant'),
    Source: copyable(chosen.file, "source's path"),
    Origin: chosen.source,
    ...factsOf(chosen, session),
    Text: chosen.data,
  };
  const hadFocus = part('facts').contains(document.activeElement);
  part('chosen').replaceChildren(...breakable(chosen?.name ?? missing));
  part('facts').replaceChildren(...Object.entries(facts).flatMap(([term, value]) => (value ? [make('dt', {}, term), make('dd', {}, value)] : [])));
  if (hadFocus) part('facts').querySelector('button')?.focus({ preventScroll: true });
}

/** @param {Session} session */
function describePausedFrame(session) {
  const [frame] = session.state.pausedAt === null ? [] : session.marked;
  part('frame').replaceChildren(...(frame ? [linkTo(frame, session), ` at ${describePlace(frame)}`] : []));
}

/** @param {Session} session */
export function connectDetails(session) {
  session.watch(['chosen', 'scale'], () => fill(session));
  session.watch(['chosen', 'scale', 'pausedAt'], () => describePausedFrame(session));
}
