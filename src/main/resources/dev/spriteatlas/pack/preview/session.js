// What the user has chosen. Every panel draws from this alone, and it lives in the history, so Back and a reload restore it whole.
import { centredOn, fitting, middleOf, showing } from '#camera';
import { Catalogue, keyOf, slotOf } from '#model';
import { Source } from '#source';
import { Timeline } from '#timeline';
/** @import { Atlas, Item, Sprite } from '#model' */

/**
 * @typedef {{ zoom: number, x: number, y: number }} Camera x and y are the place on the page that is in the middle
 * @typedef {typeof FIRST_STATE} State
 */
const FIRST_STATE = {
  scale: '',
  layer: 'colour',
  page: 0,
  chosen: '',
  /** Where the middle of the chosen sprite or paused frame lay when the camera was last set, so that the camera can follow it to a new layout. */
  chosenAt: /** @type {{ page: number, x: number, y: number } | null} */ (null),
  /** Null fits the page. */
  camera: /** @type {Camera | null} */ (null),
  /** The view that was left for a scale which lacks its page. */
  lostView: /** @type {{ scale: string, page: number, camera: Camera | null } | null} */ (null),
  /** Whether the stage has a page or a source. */
  onStage: 'page',
  /** The sprite whose source is shown, and that file. They outlast the choice, and the file outlasts a line that renames its sprites. */
  sourceSprite: '',
  sourceFile: '',
  sourceCamera: /** @type {Camera | null} */ (null),
  query: '',
  kind: 'all',
  openFolders: /** @type {string[]} */ ([]),
  background: 'dark',
  outlines: false,
  slices: true,
  panel: 'details',
  costFolder: '',
  /** The step at which the animation is paused. */
  pausedAt: /** @type {number | null} */ (null),
  /** In pixels at scale 1, so that every variant is stretched alike. */
  patchSize: /** @type {number[] | null} */ (null),
  /** That of the picture in Details. Null leaves it to the picture. */
  pictureZoom: /** @type {number | null} */ (null),
  /** The text that every font shows. Null leaves it to the font. */
  typed: /** @type {string | null} */ (null),
  /** The last bake for which the page was reloaded. */
  reloadedFor: '',
  focus: '',
};
// Browsers refuse a page that rewrites its history too often.
const SAVE_DELAY_MS = 300;

/** @param {Sprite} sprite */
const placeOf = (sprite) => ({ page: sprite.page, ...middleOf(slotOf(sprite)) });

export class Session {
  /** @type {((before: State | 'start' | 'bake') => void)[]} */
  #listeners = [];
  /** @type {Map<string, Catalogue>} */
  #catalogues = new Map();
  /** @type {Source | undefined} */
  #source;
  #saving = 0;
  /** Set by the stage, which knows its own size. */
  measureView = () => ({ w: 1, h: 1 });

  /** @param {Atlas} atlas */
  constructor(atlas) {
    this.atlas = atlas;
    /** @type {State} */
    this.state = { ...FIRST_STATE, ...history.state };
    addEventListener('popstate', (event) => {
      clearTimeout(this.#saving);
      this.#show({ ...FIRST_STATE, ...event.state });
    });
    addEventListener('beforeunload', () => this.save());
  }

  get catalogue() {
    return this.#catalogueAt(this.state.scale);
  }

  /** @param {string} wanted */
  #catalogueAt(wanted) {
    const { variants } = this.atlas;
    const variant = variants.find(({ scale }) => scale === wanted) ?? variants[0];
    const catalogue = this.#catalogues.get(variant.scale) ?? new Catalogue(variant);
    this.#catalogues.set(variant.scale, catalogue);
    return catalogue;
  }

  get chosen() {
    return this.catalogue.find(this.state.chosen);
  }

  get page() {
    return this.catalogue.variant.pages[this.state.page];
  }

  /** Undefined while the stage has a page. */
  get source() {
    return this.state.onStage === 'source' ? this.#source : undefined;
  }

  /** That of what is on the stage. */
  get camera() {
    const { source, state } = this;
    return (source ? state.sourceCamera : state.camera) ?? fitting(source ?? this.page, this.measureView());
  }

  /** @param {Camera | null} camera */
  look(camera) {
    this.set(this.source ? { sourceCamera: camera } : { camera });
  }

  /** The sprites that the page view marks: all frames of the choice, or only the one at which it is paused. */
  get marked() {
    return this.#markedAt(this.state.pausedAt);
  }

  /** @param {number | null} step */
  #markedAt(step) {
    const { chosen } = this;
    const frames = chosen ? this.catalogue.framesOf(chosen) : [];
    if (chosen?.kind !== 'animation' || step === null) return frames;
    const timeline = new Timeline(chosen);
    return [frames[timeline.frameOf(Math.min(step, timeline.steps - 1))]];
  }

  /**
   * Calls back at the start, whenever one of these has changed, and after a new bake unless it only follows the user.
   * @param {(keyof State)[]} keys @param {() => void} draw
   */
  watch(keys, draw, { afterBakes = true } = {}) {
    this.#listeners.push((before) => {
      if (before === 'bake' ? afterBakes : before === 'start' || keys.some((key) => before[key] !== this.state[key])) draw();
    });
  }

  start() {
    this.#fitToAtlas();
    this.#listeners.forEach((listener) => listener('start'));
  }

  /** @param {Atlas} atlas that of a newer bake */
  replaceAtlas(atlas) {
    this.atlas = atlas;
    this.#catalogues.clear();
    this.#fitToAtlas();
    this.#listeners.forEach((listener) => listener('bake'));
  }

  /** @param {Partial<State>} changes */
  set(changes) {
    this.#show({ ...this.state, ...changes });
    clearTimeout(this.#saving);
    this.#saving = setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  /**
   * @param {Item} item
   * @param {{ centre?: boolean, remember?: boolean }} how with remember, Back returns to the choice before
   */
  choose(item, { centre = true, remember = true } = {}) {
    const isNew = keyOf(item) !== this.state.chosen;
    if (remember && isNew) this.#remember();
    const [first] = isNew ? this.catalogue.framesOf(item) : this.marked;
    const view = this.measureView();
    const onPage = this.state.camera ?? fitting(this.page, view);
    const camera = centre || this.source ? centredOn(onPage, slotOf(first), view) : this.state.camera;
    const { sourceCamera } = this.state;
    const inSource = centre && sourceCamera && first.cuts?.length ? showing(sourceCamera, first.cuts[0], view) : sourceCamera;
    const fresh = isNew ? { pausedAt: null, patchSize: null, pictureZoom: null } : {};
    this.set({ chosen: keyOf(item), chosenAt: placeOf(first), page: first.page, camera, sourceCamera: inSource, lostView: null, ...fresh });
  }

  /** Keeps the zoom. The camera follows a chosen sprite by itself, and otherwise keeps to the same part of the page. @param {string} scale */
  changeScale(scale) {
    const { page: before, state: { camera, chosenAt, page, lostView, scale: left } } = this;
    if (lostView?.scale === scale) return this.set({ ...lostView, lostView: null });
    this.set({ scale });
    const followed = this.chosen && chosenAt?.page === page;
    if (!followed && !lostView && this.state.page !== page) this.set({ lostView: { scale: left, page, camera } });
    if (camera && !followed) this.set({ camera: { ...camera, x: (camera.x * this.page.w) / before.w, y: (camera.y * this.page.h) / before.h } });
  }

  /** The page view turns to the frame. @param {number} step */
  pauseAt(step) {
    const [frame] = this.#markedAt(step);
    const camera = this.state.camera && showing(this.state.camera, slotOf(frame), this.measureView());
    const sourceCamera = this.state.sourceCamera && frame.cuts?.length ? showing(this.state.sourceCamera, frame.cuts[0], this.measureView()) : this.state.sourceCamera;
    this.set({ pausedAt: step, chosenAt: placeOf(frame), page: frame.page, camera, sourceCamera });
  }

  play() {
    this.set({ pausedAt: null, chosenAt: placeOf(this.#markedAt(null)[0]) });
  }

  chooseNothing() {
    if (this.state.chosen) this.#remember();
    this.set({ chosen: '', chosenAt: null });
  }

  #remember() {
    this.save();
    history.pushState(this.state, '');
  }

  save() {
    history.replaceState({ ...this.state, focus: document.activeElement?.id ?? '' }, '');
  }

  /** @param {State} state */
  #show(state) {
    const before = this.state;
    this.state = state;
    this.#fitToAtlas();
    this.#listeners.forEach((listener) => listener(before));
  }

  /** The state may come from another variant, or from before a bake. */
  #fitToAtlas() {
    const { state, catalogue, marked: [sprite] } = this;
    const was = state.chosenAt;
    if (sprite && was) {
      const { page, x, y } = placeOf(sprite);
      const moved = page !== was.page || x !== was.x || y !== was.y;
      if (moved && state.page === was.page) {
        state.page = page;
        state.camera &&= { ...state.camera, x: state.camera.x + x - was.x, y: state.camera.y + y - was.y };
      }
      state.chosenAt = { page, x, y };
    }
    state.scale = catalogue.variant.scale;
    state.page = Math.min(state.page, catalogue.variant.pages.length - 1);
    if (!(state.layer in this.page.layers)) state.layer = 'colour';
    if (state.onStage === 'source') this.#fitSource(sprite);
  }

  /** @param {Sprite | undefined} marked */
  #fitSource(marked) {
    const { state, catalogue } = this;
    const sprite = marked ?? catalogue.spriteFor(state.sourceSprite, state.sourceFile);
    if (this.#source?.sprite !== sprite) this.#source = new Source(sprite, catalogue, this.#catalogueAt(sprite.ownScale ?? state.scale));
    if (this.#source.file !== state.sourceFile) state.sourceCamera = null;
    Object.assign(state, { sourceSprite: sprite.name, sourceFile: this.#source.file });
  }
}
