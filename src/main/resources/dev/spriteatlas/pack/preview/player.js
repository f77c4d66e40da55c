// The buttons, the strip of frames and the clock of an animation.
import { make, part } from '#dom';
import { drawThumbnail } from '#pages';
import { Timeline } from '#timeline';
/** @import { Animation } from '#model' @import { Session } from '#session' */

const THUMBNAIL_SIZE = 48;

export class Player {
  #step = -1;
  #started = performance.now();
  #request = 0;
  /** @type {HTMLButtonElement[]} */
  #buttons;

  /** @param {Session} session @param {Animation} animation @param {HTMLCanvasElement[]} pictures @param {(frame: number) => void} show */
  constructor(session, animation, pictures, show) {
    this.session = session;
    this.show = show;
    this.timeline = new Timeline(animation);
    this.#buttons = animation.frames.map(([, ms], frame) => {
      const side = Math.round(THUMBNAIL_SIZE * devicePixelRatio);
      const thumbnail = make('canvas', { width: side, height: side });
      drawThumbnail(pictures[frame], thumbnail);
      const onclick = () => this.#pauseAt(this.timeline.firstStepOf(frame));
      return make('button', { ariaLabel: `Frame ${frame}, ${ms} ms`, tabIndex: -1, onclick }, thumbnail, `${ms}\u00a0ms`);
    });
    part('strip').replaceChildren(...this.#buttons);
    part('step-back').onclick = () => this.#stepBy(-1);
    part('step-on').onclick = () => this.#stepBy(1);
    part('play').onclick = () => this.#toggle();
    this.#tick();
  }

  stop() {
    cancelAnimationFrame(this.#request);
  }

  get #hasEnded() {
    return !this.timeline.loops && performance.now() - this.#started >= this.timeline.duration;
  }

  /** @param {number} steps */
  #stepBy(steps) {
    this.#pauseAt((this.#step + steps + this.timeline.steps) % this.timeline.steps);
  }

  /** @param {number} step */
  #pauseAt(step) {
    this.session.pauseAt(step);
    this.#update();
  }

  #toggle() {
    const paused = this.session.state.pausedAt !== null;
    const pausing = !paused && !this.#hasEnded;
    const atTheEnd = !this.timeline.loops && this.#step === this.timeline.steps - 1;
    this.#started = performance.now() - (paused && !atTheEnd ? this.timeline.startOf(this.#step) : 0);
    if (pausing) this.session.pauseAt(this.#step);
    else this.session.play();
    this.#update();
  }

  #tick() {
    this.#update();
    this.#request = requestAnimationFrame(() => this.#tick());
  }

  #update() {
    const { pausedAt } = this.session.state;
    const { timeline } = this;
    const whilePlaying = this.#hasEnded ? 'Replay' : 'Pause';
    const label = pausedAt === null ? whilePlaying : 'Play';

    const step = pausedAt === null ? timeline.stepAt(performance.now() - this.#started) : Math.min(pausedAt, timeline.steps - 1);
    if (step === this.#step && label === part('play').textContent) return;
    this.#step = step;
    if (part('play').textContent !== label) part('play').textContent = label;
    const frame = timeline.frameOf(step);
    this.#buttons.forEach((button, index) => {
      button.ariaCurrent = String(index === frame);
    });
    // While it plays, the strip is the user's to scroll.
    if (label !== 'Pause') part('strip').scrollLeft = this.#buttons[frame].offsetLeft - this.#buttons[0].offsetLeft - part('strip').clientWidth / 3;
    part('position').textContent = `Frame ${frame} (0 to ${this.#buttons.length - 1})`;
    this.show(frame);
  }
}
