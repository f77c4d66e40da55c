// What the atlas costs: by page, by folder, and its largest slots.
import { bringIntoView, link, make, part } from '#dom';
import { occupancyOf } from '#model';
import { bytes, size } from '#words';
/** @import { Page, Sprite } from '#model' @import { Session } from '#session' */
/** @typedef {{ video: number, file: number }} Cost */

const LARGEST_SLOTS = 20;

/** A game loads the colour page or one GPU texture, and the normal map beside it. @param {Page[]} pages @param {string} shown @returns {Cost} */
export function totalsOf(pages, shown) {
  const layer = shown === 'normals' ? 'colour' : shown;
  const total = { video: 0, file: 0 };
  for (const { w, h, mipmaps, layers } of pages) {
    const bytesPerPixel = (layer === 'colour' ? 4 : 1) + (layers.normals ? 4 : 0);
    total.video += w * h * bytesPerPixel * (mipmaps ? 4 / 3 : 1);
    total.file += layers[layer].bytes + (layers.normals?.bytes ?? 0);
  }
  return total;
}

/** Each slot with its page's cost in proportion to its area, so that the parts add up to the whole. @param {Session} session */
function slotCosts({ catalogue, state }) {
  return catalogue.variant.pages.flatMap((page, index) => {
    const { video, file } = totalsOf([page], state.layer);
    const slots = catalogue.slotsOn(index);
    const used = slots.reduce((sum, [{ w, h }]) => sum + w * h, 0);
    return slots.map((sprites) => {
      const area = sprites[0].w * sprites[0].h;
      return { sprites, area, video: (video * area) / used, file: (file * area) / used };
    });
  });
}

/** Names that share a slot share its cost. @param {(Cost & { sprites: Sprite[] })[]} slots @param {string} folder */
function subfolderCosts(slots, folder) {
  /** @type {Map<string, Cost>} */
  const costs = new Map();
  for (const { sprites, video, file } of slots) {
    for (const { name } of sprites.filter((sprite) => sprite.name.startsWith(folder))) {
      const subfolder = name.slice(0, name.indexOf('/', folder.length) + 1) || folder;
      const sum = costs.get(subfolder) ?? { video: 0, file: 0 };
      costs.set(subfolder, { video: sum.video + video / sprites.length, file: sum.file + file / sprites.length });
    }
  }
  return [...costs].sort(([, a], [, b]) => b.video - a.video);
}

/** @param {string} id @param {string[]} headings @param {(Node | string)[][]} rows */
function table(id, headings, rows) {
  const element = make('table', { id }, make('tr', {}, ...headings.map((heading) => make('th', { scope: 'col' }, heading))));
  rows.forEach((cells) => element.append(make('tr', {}, ...cells.map((cell) => make('td', {}, cell)))));
  return element;
}

/** @param {string} text @param {() => void} show changes the page view */
const linkToStage = (text, show) => link(text, () => {
  show();
  bringIntoView('stage');
});

/** @param {Session} session @param {(Cost & { sprites: Sprite[] })[]} slots */
function folderTable(session, slots) {
  const folder = session.state.costFolder;
  const enter = (/** @type {string} */ costFolder) => () => session.set({ costFolder });
  const rows = subfolderCosts(slots, folder).map(([path, { video, file }]) => [
    path === folder ? `in ${folder || 'the top folder'} itself` : link(path, enter(path)), bytes(video), bytes(file)]);
  const up = folder ? [[link('↑ up', enter(folder.replace(/[^/]*\/$/, ''))), '', '']] : [];
  return table('folder-costs', ['Folder', 'Video', 'File'], [...up, ...rows]);
}

/** @param {Session} session */
function fill(session) {
  const { catalogue, state } = session;
  const slots = slotCosts(session);
  const pages = catalogue.variant.pages.map((page, index) => {
    const { video, file } = totalsOf([page], state.layer);
    const name = page.layers[state.layer === 'normals' ? 'colour' : state.layer].name;
    const title = linkToStage(page.layers.normals ? `${name} with its normal map` : name, () => session.set({ onStage: 'page', page: index, camera: null }));
    const note = make('p', { className: 'note' }, `${size(page.w, page.h)}, ${occupancyOf([page])} occupied`);
    return [make('div', {}, title, note), bytes(video), bytes(file)];
  });
  const largest = slots.toSorted((a, b) => b.area - a.area).slice(0, LARGEST_SLOTS).map(({ sprites: [first, ...others], video }) => [
    linkToStage(others.length > 0 ? `${first.name} and ${others.length} more` : first.name, () => session.choose(first)), size(first.w, first.h), bytes(video)]);
  const focusedTable = part('cost').contains(document.activeElement) && document.activeElement?.closest('table')?.id;
  part('cost').replaceChildren(
    make('h3', {}, 'Pages'), table('page-costs', ['Page', 'Video', 'File'], pages),
    make('p', { id: 'occupancy', className: 'note' }, `In all, ${occupancyOf(catalogue.variant.pages)} occupied by sprites and their padding.`),
    make('h3', {}, 'Folders'), folderTable(session, slots),
    make('p', { className: 'note' }, "Each page's cost is divided among its sprites by their area."),
    make('h3', {}, 'Largest slots'), table('largest-slots', ['Sprite', 'Size', 'Video'], largest));
  if (focusedTable) part(focusedTable).querySelector('button')?.focus({ preventScroll: true });
}

/** @param {Session} session */
export function connectCost(session) {
  session.watch(['panel', 'scale', 'layer', 'costFolder'], () => session.state.panel === 'cost' && fill(session));
}
