// Small helpers for building the page. Text only ever goes in as text, so no name can become markup.

/** @template {HTMLElement} T @param {string} id @param {new () => T} type @returns {T} */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no #${id}`);
  return found;
}

/** @param {string} id */
export const part = (id) => byId(id, HTMLElement);

/** In a narrow window the panels are stacked, so a click in one may change another that is out of view. @param {string} id */
export const bringIntoView = (id) => part(id).scrollIntoView({ block: 'nearest' });

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** A path whose lines break after a slash or dot, before they break in a word. @param {string} text */
export const breakable = (text) => text.split(/(?<=[/.])/).flatMap((piece) => [piece, make('wbr')]);

/** @param {string} text @param {() => void} onclick */
export const link = (text, onclick) => make('button', { className: 'link', onclick }, ...breakable(text));

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

/** The screen's own pixels that an element covers. Browsers round each edge, not the size. @param {Element} element */
export function screenBoxOf(element) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const [x, y, xEnd, yEnd] = [left, top, right, bottom].map((edge) => Math.round(edge * devicePixelRatio));
  return { x, y, w: Math.max(1, xEnd - x), h: Math.max(1, yEnd - y) };
}

/** Gives a canvas one pixel for each of the screen's, and clears it. @param {HTMLCanvasElement} canvas */
export function freshContext(canvas) {
  const { w, h } = screenBoxOf(canvas);
  return contextOf(Object.assign(canvas, { width: w, height: h }));
}

/** Also calls back when the window moves to a screen of another density. @param {Element} element @param {() => void} draw */
export function onResize(element, draw) {
  new ResizeObserver(draw).observe(element);
  const awaitOtherDensity = () => matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
    awaitOtherDensity();
    draw();
  }, { once: true });
  awaitOtherDensity();
}
