import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { boundsOf, choose, fact, pixelsOf, pixelsOfFile, settled, testOn } from './harness.js';
import { bakeShaped, project, shapedCommand } from './project.js';

bakeShaped('shaped', '--scales=1,2', '--resample=nearest');
const test = (...rest) => testOn('shaped', ...rest);
const SURROUND = '20,22,26,255';

async function showSource(page, query, kind = 'sprite') {
  await choose(page, query, kind);
  await page.click('#show-source');
  await settled(page);
}

/** Points at the middle of a pixel of the fitted source. Returns the label's lines, and the colour that is drawn there. */
async function pointAt(page, x, y) {
  const [w, h] = (await page.innerText('#caption')).match(/(\d+)×(\d+)/).slice(1);
  const zoom = parseFloat(await page.innerText('#zoom')) / 100;
  const stage = await page.locator('#stage').boundingBox();
  const at = [stage.width / 2 + (x + 0.5 - w / 2) * zoom, stage.height / 2 + (y + 0.5 - h / 2) * zoom].map(Math.floor);
  await page.mouse.move(stage.x + at[0], stage.y + at[1]);
  const colour = await page.evaluate((place) => document.getElementById('stage').getContext('2d').getImageData(...place, 1, 1).data.join(), at);
  return { lines: (await page.innerText('#hover')).split('\n'), colour };
}

const colourIn = async (page, file, x, y) => (await pixelsOfFile(page, `../shaped/${file}`))[y][x];

/** The texts that the canvas gets while it is drawn anew. */
const textsOn = (page, id, redraw) => page.evaluate(([canvas, button]) => {
  const texts = new Set();
  document.getElementById(canvas).getContext('2d').fillText = (text) => texts.add(text);
  document.getElementById(button).click();
  return [...texts].sort();
}, [id, redraw]);

test('a sheet has its cells numbered and its regions named, and a click chooses one', async (page) => {
  await showSource(page, 'hero/attack', 'animation');
  assert.equal(await page.innerText('#caption'), 'shaped/hero.png, 48×24, 8 cells, 1 region.');
  assert.deepEqual(await pointAt(page, 29, 19), {
    lines: ['29, 19 in the file', '5, 7 in cell 6', 'row 1, column 2', 'hero_6'], colour: await colourIn(page, 'hero.png', 29, 19) });
  const zoom = parseFloat(await page.innerText('#zoom')) / 100;
  const { w, h } = boundsOf(await pixelsOf(page, '#stage'), (pixel) => pixel === '255,210,63,255');
  assert.deepEqual([w, h].map((length) => Math.round(length / zoom)), [36, 12]);

  assert.deepEqual((await pointAt(page, 15, 3)).lines, ['15, 3 in the file', '1, 1 in region face', 'hero/face']);
  await page.mouse.down();
  await page.mouse.up();
  assert.equal(await fact(page, 'Cut from'), '14, 2, 6, 5');
  assert.deepEqual(await textsOn(page, 'stage', 'zoom-out'), [...'01234567', 'face']);
});

test("a copy shows its file's picture, with sprites of its own", async (page) => {
  await showSource(page, 'hero-left_6');
  assert.match(await page.innerText('#caption'), /^shaped\/hero.png, .* before its edits\.$/);
  const { lines, colour } = await pointAt(page, 29, 19);
  assert.deepEqual([lines.at(-1), colour], ['hero-left_6', await colourIn(page, 'hero.png', 29, 19)]);
});

test('an uncut picture is shown as its file has it, whatever trims, edits or scales its sprite', async (page) => {
  for (const scale of ['1', '2']) {
    await page.selectOption('#variant', scale);
    for (const name of ['plain', 'car']) {
      await showSource(page, name);
      assert.ok((await page.innerText('#caption')).startsWith(`shaped/${name}.png, 20×12.`));
      assert.deepEqual(await pointAt(page, 13, 7), { lines: ['13, 7 in the file'], colour: await colourIn(page, `${name}.png`, 13, 7) });
    }
  }
  await showSource(page, 'both');
  assert.deepEqual(await pointAt(page, 13, 7), { lines: ['6, 3 in the file'], colour: await colourIn(page, 'both@2x.png', 13, 7) });
});

test('every type of source shows the picture that is cut', async (page) => {
  const cases = [
    ['layered_1', 30, 9, await colourIn(page, 'hero.png', 30, 9)],
    ['drawn_1', 12, 4, '0,0,255,255'],
    ['film/tail_0', 11, 3, '255,0,0,255'],
    ['film/tail_1', 11, 3, '0,255,0,255'],
    ['skin/ok', 2, 4, '255,0,0,255'],
    ['skin/<b>no', 9, 6, '0,255,0,255'],
  ];
  for (const [name, x, y, expected] of cases) {
    await showSource(page, name);
    const { lines, colour } = await pointAt(page, x, y);
    if (name.startsWith('film')) assert.ok((await page.innerText('#caption')).includes(`frame ${name.at(-1)} (0 to 1)`));
    assert.deepEqual([lines[0], lines.at(-1), colour], [`${x}, ${y} in the file`, name, expected]);
  }
});

test('the page and the source each keep their own zoom', async (page) => {
  await choose(page, 'hero_6');
  const onPage = await page.innerText('#zoom');
  await page.click('#facts dt:text-is("Cut from") + dd button');
  await page.click('#zoom-out');
  const inSource = await page.innerText('#zoom');
  await page.click('#show-page');
  assert.equal(await page.innerText('#zoom'), onPage);
  await page.click('#show-source');
  await page.press('#stage', 'Escape');
  await settled(page);
  assert.equal(await page.innerText('#zoom'), inSource);
  assert.equal(boundsOf(await pixelsOf(page, '#stage'), (pixel) => pixel !== SURROUND).h, (24 * parseFloat(inSource)) / 100 + 1);
});

bakeShaped('shaping');
testOn('shaping', 'under watch, a first region appears on the source that is open', async (page) => {
  const settings = join(project, 'shaped', 'atlas.properties');
  const before = readFileSync(settings, 'utf8');
  await showSource(page, 'plain');
  await page.evaluate(() => Object.assign(window, { sameDocument: true }));
  const watch = spawn('java', shapedCommand('watch', 'shaping', '--endWithInput'), { cwd: project });
  try {
    writeFileSync(settings, `${before}plain.png/region.part=5, 3, 8, 4`);
    await page.waitForSelector('#caption:text-is("shaped/plain.png, 20×12, 1 region.")');
    await settled(page);
    assert.deepEqual(await pointAt(page, 10, 4), {
      lines: ['10, 4 in the file', '5, 1 in region part', 'plain/part'], colour: await colourIn(page, 'plain.png', 10, 4) });
    assert.ok(await page.evaluate(() => 'sameDocument' in window));
  } finally {
    watch.kill();
    await once(watch, 'exit');
    writeFileSync(settings, before);
  }
});

test('a slice shows on the frames that have it, also where it leaves the sprite', async (page) => {
  const slice = async () => boundsOf(await pixelsOf(page, '#picture'), (pixel) => pixel === '125,255,138,255');
  await choose(page, 'hero/attack', 'animation');
  assert.equal(await fact(page, 'Slices'), 'fist: frame 1');
  await page.click('#strip button:nth-child(1)');
  assert.equal((await slice()).x, undefined);
  const sprite = boundsOf(await pixelsOf(page, '#picture'), (pixel) => !pixel.endsWith(',0'));
  const zoom = sprite.w / 12;

  await page.click('#step-on');
  // The name is above the box, in the same colour.
  const { x, y, w, h } = await slice();
  assert.deepEqual([x, x + w, y + h], [sprite.x + 8 * zoom - 1, sprite.x + 18 * zoom + 1, sprite.y + 6 * zoom + 1]);
  await page.uncheck('#slices');
  assert.equal((await slice()).x, undefined);
  assert.deepEqual(await textsOn(page, 'picture', 'slices'), ['fist']);
});

/** Finds the colour of a file's pixel in Details, points at it, and returns the label. */
async function labelOnColour(page, file, x, y) {
  const colour = await colourIn(page, file, x, y);
  const box = boundsOf(await pixelsOf(page, '#picture'), (pixel) => pixel === colour);
  const picture = await page.locator('#picture').boundingBox();
  await page.mouse.move(Math.round(picture.x) + box.x + (box.w >> 1), Math.round(picture.y) + box.y + (box.h >> 1));
  return page.innerText('#pixel');
}

test('the pixel on a sprite is the one that a slice line means, whatever moves it', async (page) => {
  await choose(page, 'hero/attack', 'animation');
  await page.click('#strip button:nth-child(3)');
  assert.equal(await labelOnColour(page, 'hero.png', 36 + 7, 12 + 4), '7, 4');
  await choose(page, 'plain', 'sprite');
  assert.equal(await labelOnColour(page, 'plain.png', 7, 4), '7, 4');
  await choose(page, 'panel', 'sprite');
  await page.fill('#patch-width', '30');
  assert.deepEqual([await labelOnColour(page, 'panel.png', 8, 1), await labelOnColour(page, 'panel.png', 5, 4)], ['8, 1', '5, 4']);

  for (const [name, file, scale] of [['hero-left_0', 'hero.png', '1'], ['car', 'car.png', '1'], ['wreck', 'car.png', '1'], ['wreck', 'car.png', '2']]) {
    await page.selectOption('#variant', scale);
    await choose(page, name, 'sprite');
    assert.equal(await labelOnColour(page, file, 7, 4), '7, 4 before edits and scaling', name);
  }
  await choose(page, 'both', 'sprite');
  assert.equal(await labelOnColour(page, 'both@2x.png', 15, 9), '7, 4 before edits and scaling');
});

test("a tileset's cells fold into one row, which opens by key or when a cell is chosen", async (page) => {
  const fold = page.locator('.row[title="tiles_0 … 999"]');
  await page.press('#list', 'End');
  await page.waitForSelector('.row[title=wreck]');
  assert.deepEqual((await page.locator('.row .name').allInnerTexts()).slice(-3), ['tiles', 'tiles_0 … 999', 'wreck']);
  assert.equal(await fold.locator('small').innerText(), '1,000');
  assert.equal(await page.locator('.row[title=hero_7]').count(), 1);
  for (const key of ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  assert.equal(await page.innerText('#chosen'), 'tiles_1');
  for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
  assert.equal(await fold.getAttribute('aria-expanded'), 'false');

  await page.click('#show-source');
  await pointAt(page, 81, 50);
  await page.mouse.down();
  await page.mouse.up();
  assert.equal(await page.locator('.row[aria-selected=true][aria-level="2"] .name').innerText(), 'tiles_500');
});
