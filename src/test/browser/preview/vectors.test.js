// Holds the preview's modules to the cases that the reader's unit tests read.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { testOn } from './harness.js';
import { bake } from './project.js';

bake('vectors', '--includes=ring.png');

/** The first columns of a case go to compute, in the page, and the others are what it must return. */
const testCases = (file, inputs, compute) => testOn('vectors', `the preview agrees with ${file}`, async (page) => {
  const lines = readFileSync(new URL(`../../resources/dev/spriteatlas/runtime/${file}`, import.meta.url), 'utf8').trim().split('\n');
  for (const line of lines.filter((each) => !each.startsWith('#'))) {
    const cells = line.split('|').map((cell) => cell.trim());
    assert.deepEqual((await page.evaluate(compute, cells.slice(0, inputs))).map(String), cells.slice(inputs), line);
  }
});

testCases('timeline.csv', 1, async ([fields]) => {
  const { Timeline } = await import('#timeline');
  const { direction = 'forward', repeat = 0 } = Object.fromEntries(fields.split(' ').map((field) => field.split('=')));
  const timeline = new Timeline({ frames: [[0, 1], [1, 2], [2, 1]], direction, repeat: Number(repeat) });
  return [Array.from({ length: 12 }, (_, ms) => 'abc'[timeline.frameOf(timeline.stepAt(ms))]).join(''), timeline.duration, !timeline.loops];
});

testCases('typesetter.csv', 2, async ([room, text]) => {
  const { Typesetter } = await import('#typesetter');
  const glyphs = [...'ab-?😀'].map((letter) => ({ code: letter.codePointAt(0), w: 4, h: 10, left: 0, top: 0, advance: 5 }));
  const font = { size: 10, base: 10, lineHeight: 10, kernings: [], glyphs: [...glyphs, { code: 32, w: 0, advance: 2 }] };
  const { marks, block } = new Typesetter(font).set(JSON.parse(`"${text}"`), Number(room) || Infinity);
  return [marks.map(({ x, y }) => `${100 + x},${50 + y}`).join(' '), block.w, block.h];
});

testCases('nine-patch.csv', 4, async (lengths) => {
  const { from, to } = (await import('#ninepatch')).cuts(...lengths.map(Number));
  return [from.join(' '), to.join(' ')];
});
