// The controls for a nine-patch's size: a slider and a field for each axis.
import { byId } from '#dom';
import { smallestSize } from '#ninepatch';
/** @import { Session } from '#session' */

const LARGEST = 4096;
const SHORTEST_REACH = 128;
const REACH_IN_SIZES = 4;

/** A slider is short enough to be exact, and twice as long each time it is let go at its end. @param {number} natural @param {number} value */
function reachOf(natural, value) {
  let reach = Math.max(SHORTEST_REACH, REACH_IN_SIZES * natural);
  while (reach <= value) reach *= 2;
  return reach;
}

/** The size at which the chosen nine-patch is drawn, and its limits, for each axis. @param {Session} session */
export function stretchOf({ chosen, state }) {
  if (chosen?.kind !== 'sprite' || !chosen.split) return [];
  const smallest = smallestSize(chosen, chosen.split);
  return [chosen.fullW, chosen.fullH].map((natural, axis) => {
    const [min, max] = [smallest[axis], Math.max(LARGEST, natural)];
    const wanted = state.patchSize ? state.patchSize[axis] * Number(state.scale) : natural;
    return { natural, min, max, value: Math.max(min, Math.min(max, Math.round(wanted))) };
  });
}

/** @param {Session} session @param {number} axis @param {string} name */
function connectAxis(session, axis, name) {
  const slider = byId(`patch-${name}`, HTMLInputElement);
  const field = byId(`typed-${name}`, HTMLInputElement);
  /** Left alone until the user has finished with it. @type {HTMLInputElement | undefined} */
  let inUse;
  const show = () => {
    const stretch = stretchOf(session).at(axis);
    if (!stretch) return;
    const { natural, min, max, value } = stretch;
    if (inUse !== slider) Object.assign(slider, { min, max: Math.min(max, reachOf(natural, value)), value });
    if (inUse !== field) Object.assign(field, { min, max, value });
  };
  for (const input of [slider, field]) {
    input.oninput = () => {
      inUse = input;
      if (input.value === '') return;
      const size = stretchOf(session).map(({ value }) => value).with(axis, input.valueAsNumber);
      session.set({ patchSize: size.map((length) => length / Number(session.state.scale)) });
    };
    input.onchange = input.onblur = () => {
      inUse = undefined;
      show();
    };
  }
  session.watch(['chosen', 'scale', 'patchSize'], show);
}

/** @param {Session} session */
export function connectStretcher(session) {
  ['width', 'height'].forEach((name, axis) => connectAxis(session, axis, name));
}
