// The list of names. Only the rows in view exist as elements, so its length does not matter.
import { byId, make, part } from '#dom';
import { keyOf } from '#model';
import { drawThumbnail } from '#pages';
import { foldersOf, matchingRows, ofKind, treeRows } from '#rows';
import { count, size } from '#words';
/** @import { Item } from '#model' @import { PageImages } from '#pages' @import { Row } from '#rows' @import { Session } from '#session' */

const ROW_HEIGHT = 32;
const ICON_SIZE = 28;
const SPARE_ROWS = 4;

export class NameList {
  #list = part('list');
  #search = byId('search', HTMLInputElement);
  #kind = byId('kind', HTMLSelectElement);
  /** @type {Row[]} */
  #rows = [];
  /** @type {Map<number, HTMLElement>} */
  #shown = new Map();
  #active = -1;
  /** One at a time, since each may have to decode a page. */
  #thumbnails = Promise.resolve();

  /** @param {Session} session @param {PageImages} images */
  constructor(session, images) {
    this.session = session;
    this.images = images;
    this.#search.oninput = () => session.set({ query: this.#search.value });
    this.#kind.onchange = () => session.set({ kind: this.#kind.value });
    this.#search.onkeydown = (event) => this.#leaveSearch(event);
    this.#list.onkeydown = (event) => this.#press(event);
    this.#list.onscroll = () => this.#draw();
    new ResizeObserver(() => this.#draw()).observe(this.#list);
    addEventListener('keydown', (event) => {
      if (event.key !== '/' || event.target === this.#search || event.target instanceof HTMLTextAreaElement) return;
      event.preventDefault();
      this.#search.select();
      this.#search.focus();
    });
    session.watch(['query', 'kind', 'scale', 'openFolders'], () => this.#fill());
    session.watch(['query', 'kind', 'scale', 'chosen'], () => this.#reveal(), { afterBakes: false });
    session.watch(['query'], () => {
      if (document.activeElement === this.#search && session.state.query.trim()) this.#activate(-1);
    }, { afterBakes: false });
  }

  #fill() {
    const { query, kind, openFolders } = this.session.state;
    if (this.#search.value !== query) this.#search.value = query;
    part('font-kind').hidden = this.session.catalogue.variant.fonts.length === 0;
    this.#kind.value = kind;
    const items = ofKind(this.session.catalogue.items, kind);
    const active = idOf(this.#rows[this.#active]);
    this.#rows = query.trim() ? matchingRows(items, query) : treeRows(items, new Set(openFolders), this.session.catalogue.folds);
    this.#active = active ? this.#rows.findIndex((row) => idOf(row) === active) : -1;
    part('count').textContent = query.trim() ? count(this.#rows.length, 'match', 'matches') : count(items.length, 'name');
    part('rows').style.height = `${this.#rows.length * ROW_HEIGHT}px`;
    part('rows').replaceChildren();
    this.#shown.clear();
    this.#draw();
  }

  #reveal() {
    const { chosen, catalogue, state } = this.session;
    const around = chosen && !state.query.trim() ? foldersOf(chosen.name).concat(catalogue.folds.get(chosen) ?? []) : [];
    const closed = around.filter((path) => !state.openFolders.includes(path));
    if (closed.length > 0) this.session.set({ openFolders: [...state.openFolders, ...closed] });
    this.#activate(chosen ? this.#rows.findIndex(({ item }) => item === chosen) : -1);
  }

  /** @param {number} index */
  #activate(index) {
    this.#active = index;
    const top = Math.max(0, index) * ROW_HEIGHT;
    const hidden = this.#list.clientHeight - ROW_HEIGHT;
    this.#list.scrollTop = Math.min(top, Math.max(this.#list.scrollTop, top - hidden));
    this.#draw();
  }

  #draw() {
    const first = Math.max(0, Math.floor(this.#list.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const end = Math.min(this.#rows.length, first + Math.ceil(this.#list.clientHeight / ROW_HEIGHT) + 2 * SPARE_ROWS);
    /** @type {Map<number, HTMLElement>} */
    const shown = new Map();
    for (let index = first; index < end; index++) {
      const { item } = this.#rows[index];
      const element = this.#shown.get(index) ?? this.#element(index);
      element.ariaSelected = String(item !== undefined && keyOf(item) === this.session.state.chosen);
      element.classList.toggle('active', index === this.#active);
      shown.set(index, element);
    }
    // Rows are put back only when others come into view, or a click in progress would lose its target.
    if (shown.size !== this.#shown.size || !this.#shown.has(first) || !this.#shown.has(end - 1)) part('rows').replaceChildren(...shown.values());
    this.#shown = shown;
    this.#list.setAttribute('aria-activedescendant', shown.get(this.#active)?.id ?? '');
  }

  /** @param {number} index */
  #element(index) {
    const row = this.#rows[index];
    const icon = row.item ? this.#thumbnail(row.item) : make('span', { className: 'icon', ariaHidden: 'true' }, row.open ? '▾' : '▸');
    const name = make('span', { className: row.label.includes('/') ? 'name path' : 'name' }, make('bdi', {}, row.label));
    const element = make('div', { id: `row-${index}`, className: 'row', role: 'treeitem', title: row.item?.name ?? row.label }, icon, name, make('small', {}, noteOf(row)));
    element.ariaLevel = String(row.depth + 1);
    element.ariaExpanded = row.item ? null : String(row.open);
    element.style.cssText = `top: ${index * ROW_HEIGHT}px; padding-left: ${4 + 14 * row.depth}px`;
    element.onclick = () => this.#open(index);
    return element;
  }

  /** @param {Item} item */
  #thumbnail(item) {
    const side = Math.round(ICON_SIZE * devicePixelRatio);
    const canvas = make('canvas', { className: 'icon', width: side, height: side });
    const { catalogue } = this.session;
    this.#thumbnails = this.#thumbnails.then(async () => {
      if (canvas.isConnected) drawThumbnail(await this.images.cut(catalogue.framesOf(item)[0], catalogue.variant.pages, 'colour'), canvas);
    }).catch((error) => {
      // A row that has gone may be of a bake whose pages have gone too.
      if (canvas.isConnected) reportError(error);
    });
    return canvas;
  }

  /** @param {number} index */
  #open(index) {
    const row = this.#rows[index];
    const { openFolders } = this.session.state;
    if (row.item) this.session.choose(row.item);
    else this.session.set({ openFolders: row.open ? openFolders.filter((path) => path !== row.folder) : [...openFolders, row.folder] });
    this.#activate(index);
  }

  /** @param {number} wanted */
  #moveTo(wanted) {
    const index = Math.max(0, Math.min(this.#rows.length - 1, wanted));
    const { item } = this.#rows[index];
    if (item) this.session.choose(item, { remember: false });
    this.#activate(index);
  }

  /** @param {KeyboardEvent} event */
  #leaveSearch(event) {
    if (this.#rows.length === 0 || (event.key !== 'Enter' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    this.#list.focus();
    if (this.#rows[0].item) this.#open(0);
    else this.#activate(0);
  }

  /** The keys of a tree, as WAI-ARIA describes them. @param {KeyboardEvent} event */
  #press(event) {
    const at = this.#active;
    const row = /** @type {Row | undefined} */ (this.#rows[at]);
    const screenful = Math.floor(this.#list.clientHeight / ROW_HEIGHT);
    const isOpen = row?.folder === undefined ? undefined : row.open;
    const parent = () => this.#rows.findLastIndex(({ depth }, index) => index < at && depth < (row?.depth ?? 0));
    /** @type {Record<string, () => unknown>} */
    const actions = {
      ArrowDown: () => this.#moveTo(at + 1),
      ArrowUp: () => this.#moveTo(at - 1),
      PageDown: () => this.#moveTo(at + screenful),
      PageUp: () => this.#moveTo(at - screenful),
      Home: () => this.#moveTo(0),
      End: () => this.#moveTo(this.#rows.length),
      ArrowRight: () => (isOpen === false ? this.#open(at) : isOpen && this.#moveTo(at + 1)),
      ArrowLeft: () => (isOpen ? this.#open(at) : parent() >= 0 && this.#moveTo(parent())),
      Enter: () => row && this.#open(at),
      ' ': () => row && this.#open(at),
    };
    if (this.#rows.length === 0 || event.altKey || event.metaKey || !(event.key in actions)) return;
    event.preventDefault();
    actions[event.key]();
  }
}

/** The same from bake to bake. @param {Row | undefined} row */
function idOf(row) {
  return row?.item ? keyOf(row.item) : row?.folder;
}

/** @param {Row} row */
function noteOf(row) {
  if (!row.item) return row.size.toLocaleString('en');
  if (row.item.kind === 'font') return 'font';
  return row.item.kind === 'sprite' ? size(row.item.fullW, row.item.fullH) : `▶ ${row.item.frames.length}`;
}
