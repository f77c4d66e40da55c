// Wheel, drag, pinch and keys on the stage.
import { isInView, middleOf, panned, zoomedAround } from '#camera';
import { part } from '#dom';
/** @import { Place } from '#camera' @import { Stage } from '#stage' */

const KEY_STEP = 64;
const CLICK_SLACK = 4;
/** A touchpad sends a wheel's notch in many small parts. */
const WHEEL_NOTCH = 50;
const PINCH_STEP = 1.4;

export class Gestures {
  /** @type {Map<number, PointerEvent>} */
  #pointers = new Map();
  /** @type {PointerEvent | undefined} */
  #lastMove;
  #travelled = 0;
  #wheeled = 0;
  #pinchWidth = 0;

  /** @param {Stage} stage */
  constructor(stage) {
    this.stage = stage;
    this.session = stage.session;
    const { canvas } = stage;
    canvas.addEventListener('wheel', (event) => this.#wheel(event), { passive: false });
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      if (this.#pointers.size === 0) this.#travelled = 0;
      this.#pointers.set(event.pointerId, event);
      this.#pinchWidth = 0;
    };
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onlostpointercapture = (event) => this.#pointers.delete(event.pointerId);
    canvas.onclick = (event) => this.#travelled <= CLICK_SLACK && this.#chooseAt(this.#placeOf(event));
    canvas.onkeydown = (event) => this.#press(event);
    part('zoom-in').onclick = () => this.#zoom(1);
    part('zoom-out').onclick = () => this.#zoom(-1);
    part('fit').onclick = () => this.session.look(null);
  }

  /** The chosen sprite if it is in view, and else the middle. */
  get #pointOfInterest() {
    const { camera, view, chosenSlots } = this.stage;
    return chosenSlots.map(middleOf).find((place) => isInView(camera, place, view)) ?? camera;
  }

  /** Browsers give a wheel's or a click's position in whole CSS pixels, and a move's exactly. @param {MouseEvent} event */
  #placeOf(event) {
    const move = this.#lastMove;
    const isThere = move && Math.abs(move.clientX - event.clientX) < 1 && Math.abs(move.clientY - event.clientY) < 1;
    return this.stage.placeUnder(isThere ? move : event);
  }

  /** @param {number} direction @param {Place} around */
  #zoom(direction, around = this.#pointOfInterest) {
    this.session.look(zoomedAround(this.stage.camera, direction, around));
  }

  /** In CSS pixels. @param {number} x @param {number} y */
  #pan(x, y) {
    const by = { x: x * devicePixelRatio, y: y * devicePixelRatio };
    this.session.look(panned(this.stage.camera, by, this.session.source ?? this.session.page));
  }

  /** @param {Place} place */
  #chooseAt(place) {
    const sprite = this.stage.spriteAt(place);
    if (sprite) this.session.choose(sprite, { centre: false });
    else this.session.chooseNothing();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    this.#wheeled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : WHEEL_NOTCH * event.deltaY;
    if (Math.abs(this.#wheeled) < WHEEL_NOTCH) return;
    this.#zoom(-Math.sign(this.#wheeled), this.#placeOf(event));
    this.#wheeled = 0;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    this.#lastMove = event;
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    this.#pointers.set(event.pointerId, event);
    const [dx, dy] = [last.clientX - event.clientX, last.clientY - event.clientY];
    this.#travelled += Math.hypot(dx, dy);
    if (this.#travelled > CLICK_SLACK) this.#pan(dx / this.#pointers.size, dy / this.#pointers.size);
    if (this.#pointers.size === 2) this.#pinch();
  }

  #pinch() {
    const [a, b] = this.#pointers.values();
    const width = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    this.#pinchWidth ||= width;
    if (Math.max(width / this.#pinchWidth, this.#pinchWidth / width) < PINCH_STEP) return;
    const between = { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
    this.#zoom(Math.sign(width - this.#pinchWidth), this.stage.placeUnder(between));
    this.#pinchWidth = width;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    /** @type {Record<string, () => void>} */
    const actions = {
      ArrowLeft: () => this.#pan(-KEY_STEP, 0),
      ArrowRight: () => this.#pan(KEY_STEP, 0),
      ArrowUp: () => this.#pan(0, -KEY_STEP),
      ArrowDown: () => this.#pan(0, KEY_STEP),
      '+': () => this.#zoom(1),
      '=': () => this.#zoom(1),
      '-': () => this.#zoom(-1),
      0: () => this.session.look(null),
      Enter: () => this.#chooseAt(this.stage.camera),
      Escape: () => this.session.chooseNothing(),
    };
    if (event.ctrlKey || event.altKey || event.metaKey || !(event.key in actions)) return;
    event.preventDefault();
    actions[event.key]();
  }
}
