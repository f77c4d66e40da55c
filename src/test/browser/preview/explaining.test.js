import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { assertNear, choose, fact, pixelsOf, settled, testOn } from './harness.js';
import { bake, bakeFrom, commandFrom, project } from './project.js';

bakeFrom('fonts', 'fonts', '--alsoRead=fonts');
bake('paged', '--scales=0.5,1', '--includes=long/*');

testOn('fonts', "a grid font has one row, and its source is the file, while a TTF's picture is said to be made", async (page) => {
  await choose(page, 'score');
  assert.equal(await page.innerText('#count'), '1 match');
  await page.click('#show-source');
  assert.equal(await page.innerText('#caption'), 'fonts/score.png, 24×10, 3 cells.');
  await choose(page, 'ui');
  assert.match(await page.innerText('#caption'), /^Made from fonts\/ui.ttf by the bake/);
  await page.click('[aria-label="Copy the source\'s path"]');
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), 'fonts/ui.ttf');
});

testOn('fonts', 'a long text wraps at 100%, is dark on white, and has what it lacks marked', async (page) => {
  await choose(page, 'ui');
  await page.fill('#typed', `${'some words '.repeat(8)}é`);
  await page.selectOption('#background', 'white');
  assert.equal(await page.innerText('#picture-zoom'), '100%');
  assert.ok(await page.$eval('#picture-scroller', (scroller) => scroller.scrollWidth <= scroller.clientWidth));
  assert.deepEqual([...new Set((await pixelsOf(page, '#picture')).flat().filter((pixel) => pixel.endsWith(',255')))], ['0,0,0,255']);
  assert.match(await page.innerText('#lacking'), /é.*the option characters/);
  assert.equal(await page.locator('#lacking-places > *').count(), 1);
});

testOn('fonts', 'a sprite among dark letters keeps its colours', async (page) => {
  await choose(page, 'ui');
  await page.fill('#typed', 'HI ❤');
  await page.selectOption('#background', 'white');
  assert.deepEqual(new Set((await pixelsOf(page, '#picture')).flat().filter((pixel) => pixel.endsWith(',255'))), new Set(['0,0,0,255', '255,0,0,255']));
});

testOn('fonts', "the bake's warnings come as text with a live update", async (page) => {
  assert.ok(await page.isHidden('#warnings'));
  const watch = spawn('java', commandFrom('fonts', 'watch', 'fonts', '--alsoRead=fonts', '--endWithInput'), { cwd: project });
  try {
    appendFileSync(join(project, 'fonts', 'atlas.properties'), '\n<b>none.png/trim=false');
    await page.waitForSelector('#warning-text:has-text("<b>none.png")');
  } finally {
    watch.kill();
    await once(watch, 'exit');
  }
});

testOn('paged', 'a scale with fewer pages does not lose the page or the zoom', async (page) => {
  await page.selectOption('#variant', '1');
  await page.selectOption('#page', '1');
  await page.click('#zoom-in');
  const zoom = await page.innerText('#zoom');
  await page.selectOption('#variant', '0.5');
  assert.ok(await page.isHidden('#page'));
  await page.selectOption('#variant', '1');
  assert.deepEqual([await page.inputValue('#page'), await page.innerText('#zoom')], ['1', zoom]);
});

testOn('paged', 'an animation names its pages, the ring names its sprite, and Details zooms about the middle', async (page) => {
  await page.selectOption('#variant', '1');
  await choose(page, 'long/run', 'animation');
  assert.equal(await fact(page, 'Pages'), 'its frames are on pages 1, 2');
  await choose(page, 'run_7', 'sprite');
  await page.press('#stage', '+');
  await settled(page);
  assert.ok(await page.isVisible('#middle-name:text-is("long/run_7")'));

  const fitted = await page.innerText('#picture-zoom');
  for (let press = 0; press < 4; press++) await page.click('#picture-zoom-in');
  assertNear(await page.$eval('#picture-scroller', (box) => (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth), 0.5, 0.03);
  await page.click('#picture-fit');
  assert.equal(await page.innerText('#picture-zoom'), fitted);
});
