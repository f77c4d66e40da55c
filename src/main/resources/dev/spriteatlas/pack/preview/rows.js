// Turns the catalogue into the rows of the list: a tree of folders, or the matches of a search.
import { addTo } from '#model';
/** @import { Item } from '#model' */

/**
 * @typedef {{ depth: number, label: string, item: Item, folder?: undefined }} ItemRow
 * @typedef {{ depth: number, label: string, folder: string, open: boolean, size: number, item?: undefined }} FolderRow
 * @typedef {ItemRow | FolderRow} Row
 */

/** @param {Item[]} items @param {string} kind */
export const ofKind = (items, kind) =>
  items.filter((item) => kind === 'all' || kind === item.kind || (kind === 'patch' && item.kind === 'sprite' && item.split));

/** The folders around a name, the outermost first, each with its slash. @param {string} name */
export const foldersOf = (name) => [...name.matchAll(/\//g)].map(({ index }) => name.slice(0, index + 1));

/** Only a word with a dot is sought in these, or "sprites" would find everything in src/main/sprites. @param {Item} item */
const otherNamesOf = ({ file, constant = '' }) => [file.normalize().toLowerCase(), constant.toLowerCase()];

/** Every word must occur. Names that end in the query come first. @param {Item[]} items @param {string} query @returns {Row[]} */
export function matchingRows(items, query) {
  const wanted = query.trim().normalize().toLowerCase();
  const words = wanted.split(/\s+/);
  /** @type {Row[][]} */
  const [best, others] = [[], []];
  for (const item of items) {
    const name = item.name.toLowerCase();
    const otherNames = wanted.includes('.') ? otherNamesOf(item) : [];
    const occurs = (/** @type {string} */ word) => name.includes(word) || (word.includes('.') && otherNames.some((other) => other.includes(word)));
    if (!words.every(occurs)) continue;
    const isBest = [name, ...otherNames].some((each) => each.endsWith(wanted));
    (isBest ? best : others).push({ depth: 0, label: item.name, item });
  }
  return best.concat(others);
}

/** A fold stands where its first sprite would. @param {ItemRow[]} rows @param {Set<string>} open @param {Map<Item, string>} folds @returns {Row[]} */
function folded(rows, open, folds) {
  /** @type {Map<string | Item, ItemRow[]>} */
  const groups = new Map();
  rows.forEach((row) => addTo(groups, folds.get(row.item) ?? row.item, row));
  return [...groups].flatMap(([fold, inside]) => {
    if (typeof fold !== 'string') return inside;
    const [{ depth, label }] = inside;
    const last = inside[inside.length - 1].label.split('_').at(-1);
    return [
      { depth, label: `${label} … ${last}`, folder: fold, open: open.has(fold), size: inside.length },
      ...(open.has(fold) ? inside.map((row) => ({ ...row, depth: depth + 1 })) : []),
    ];
  });
}

/** @param {Item[]} items all in the folder @param {Set<string>} open @param {Map<Item, string>} folds @returns {Row[]} */
export function treeRows(items, open, folds, folder = '', depth = 0) {
  /** @type {Map<string, Item[]>} */
  const subfolders = new Map();
  /** @type {ItemRow[]} */
  const files = [];
  for (const item of items) {
    const subfolder = item.name.slice(0, item.name.indexOf('/', folder.length) + 1);
    if (!subfolder) files.push({ depth, label: item.name.slice(folder.length), item });
    else if (subfolders.has(subfolder)) subfolders.get(subfolder)?.push(item);
    else subfolders.set(subfolder, [item]);
  }
  /** @type {Row[]} */
  const folders = [...subfolders].flatMap(([path, inside]) => [
    { depth, label: path.slice(folder.length, -1), folder: path, open: open.has(path), size: inside.length },
    ...(open.has(path) ? treeRows(inside, open, folds, path, depth + 1) : []),
  ]);
  return folders.concat(folded(files, open, folds));
}
