import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { choose, fact, pixelsOf, settled, testOn, visiblePart } from './harness.js';
import { bake, bakeLettered, letteredCommand, project } from './project.js';

const setGlyphs = (glyphs) => writeFileSync(join(project, 'lettered', 'atlas.properties'), `score.png/grid=8x10\nscore.png/glyphs="${glyphs}"`);
const drawn = async (page) => visiblePart(await pixelsOf(page, '#picture'));

setGlyphs('012');
bakeLettered('lettered');
bake('fontless', '--includes=ring.png');

testOn('lettered', 'a font is listed, with its metrics and a sample that it can draw', async (page) => {
  assert.match(await page.innerText('#summary'), / 1 font /);
  await choose(page, 'score', 'font');
  assert.equal(await page.innerText('#count'), '1 match');
  // A grid's font gets a space.
  assert.deepEqual([await fact(page, 'Line height'), await fact(page, 'Glyphs')], ['10 px', '4']);
  assert.equal(await page.inputValue('#typed'), '012');
  assert.equal(await page.innerText('#lacking'), '');
  await page.fill('#typed', '');
  assert.ok((await pixelsOf(page, '#picture')).flat().every((pixel) => pixel === '0,0,0,0'));
  await page.click('#facts .link');
  assert.ok(await page.isHidden('#typed'));
});

testOn('lettered', 'typing is no shortcut and no markup, and what the font lacks is named once', async (page) => {
  await choose(page, 'score', 'font');
  const zoom = await page.innerText('#zoom');
  await page.fill('#typed', '');
  await page.keyboard.type('<b>/+0 //😀');
  await page.keyboard.press('Escape');
  assert.equal(await page.inputValue('#typed'), '<b>/+0 //😀');
  assert.equal(await page.innerText('#zoom'), zoom);
  assert.equal(await page.innerText('#lacking'), 'The font lacks < (U+003C), b (U+0062), > (U+003E), / (U+002F), + (U+002B), 😀 (U+1F600).');
  await page.fill('#typed', 'abcdefghij');
  assert.match(await page.innerText('#lacking'), /h \(U\+0068\) and 2 more\.$/);
});

testOn('lettered', 'the text and the caret outlast a live update, and the text a reload', async (page) => {
  const watch = spawn('java', letteredCommand('watch', 'lettered', '--endWithInput'), { cwd: project });
  try {
    await choose(page, 'score', 'font');
    await page.fill('#typed', '03');
    const before = await drawn(page);
    setGlyphs('013');
    await page.waitForSelector('#lacking:empty', { state: 'attached' });
    await settled(page);
    assert.notDeepEqual(await drawn(page), before);
    await page.evaluate(() => Object.assign(window, { sameDocument: true }));
    await page.fill('#typed', '13');
    await page.keyboard.press('ArrowLeft');
    setGlyphs('032');
    await page.waitForSelector('#lacking:has-text("U+0031")');
    await page.keyboard.type('2');
    assert.equal(await page.inputValue('#typed'), '123');
    assert.ok(await page.evaluate(() => 'sameDocument' in window));

    await settled(page);
    const updated = await drawn(page);
    await page.reload();
    await page.waitForSelector('#picture[aria-busy=false]');
    assert.equal(await page.inputValue('#typed'), '123');
    assert.deepEqual(await drawn(page), updated);
  } finally {
    watch.kill();
  }
});

testOn('fontless', 'an atlas without fonts shows nothing of them', async (page) => {
  await choose(page, 'ring');
  assert.doesNotMatch(await page.innerText('#summary'), /font/);
  assert.ok(await page.$eval('#font-kind', (option) => option.hidden));
  assert.ok(await page.isHidden('#typed'));
});
