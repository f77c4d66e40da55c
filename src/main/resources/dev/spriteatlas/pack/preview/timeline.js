// Which frame an animation shows when, as the generated reader's SpriteAnimation has it. A step is one showing of a frame.
/** @import { Animation } from '#model' */

export class Timeline {
  /** The frames of one period, in play order. @type {number[]} */
  #order;
  /** When each step of a period starts, and when the last one ends. */
  #starts = [0];

  /** @param {Animation} animation */
  constructor({ frames, direction, repeat }) {
    const pass = frames.map((_, index) => (direction.endsWith('reverse') ? frames.length - 1 - index : index));
    const bounces = direction.startsWith('pingpong') && frames.length > 1;
    this.#order = bounces ? [...pass, ...pass.slice(1, -1).reverse()] : pass;
    this.#order.forEach((frame, step) => this.#starts.push(this.#starts[step] + frames[frame][1]));
    this.loops = repeat === 0;
    const ending = bounces ? 1 + repeat * (frames.length - 1) : repeat * frames.length;
    /** Those of one period, if it loops. */
    this.steps = this.loops ? this.#order.length : ending;
    this.duration = this.startOf(this.steps);
  }

  /** @param {number} step */
  frameOf(step) {
    return this.#order[step % this.#order.length];
  }

  /** @param {number} frame */
  firstStepOf(frame) {
    return this.#order.indexOf(frame);
  }

  /** @param {number} step */
  startOf(step) {
    const { length } = this.#order;
    return Math.floor(step / length) * this.#starts[length] + this.#starts[step % length];
  }

  /** One that has ended stays on its last step. @param {number} ms */
  stepAt(ms) {
    const { length } = this.#order;
    const period = this.#starts[length];
    const within = this.#starts.findLastIndex((start) => start <= ms % period);
    return this.loops ? within : Math.min(this.steps - 1, Math.floor(ms / period) * length + within);
  }
}
