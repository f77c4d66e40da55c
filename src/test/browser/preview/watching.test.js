import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assertInWindow, assertNear, choose, fact, markOf, NARROW, settled, testOn } from './harness.js';
import { art, bake, command, previewOf, previews, project } from './project.js';
import { serve } from './server.js';

bake('gfx/live');
const bakeRing = (...options) => bake('ring', '--includes=ring.png', ...options);
bakeRing();
const fullServer = await serve(previews, { hiddenFiles: true });
const partServer = await serve(previews, { hiddenFiles: false });

testOn('gfx/live', 'an open preview follows saves and failures, and keeps its choice and zoom', async (page) => {
  const watch = spawn('java', command('watch', 'gfx/live', '--endWithInput', '--compression=small'), { cwd: project });
  try {
    copyFileSync(art('bumps.png'), art('fresh.png'));
    await page.waitForSelector('.row[title=fresh]');
    await choose(page, 'fresh');
    await page.click('#zoom-out');
    const before = { zoom: await page.innerText('#zoom'), place: await fact(page, 'Place') };

    writeFileSync(art('broken.png'), 'no image');
    await page.waitForSelector('#problem-text:has-text("art/broken.png")');
    assert.match(await page.innerText('#problem-text'), /--excludes/);
    assert.ok(await page.isVisible('#draft'));
    rmSync(art('broken.png'));
    await page.waitForSelector('#problems', { state: 'hidden' });

    await page.click('#show-cost');
    await page.click('#folder-costs button:text-is("fx/")');
    await page.evaluate(() => Object.assign(window, { sameDocument: true }));
    copyFileSync(art('fx/snowball_0.png'), art('fresh.png'));
    await page.waitForSelector('.row small:text-is("6×7")');
    assert.match(await page.innerText('#folder-costs'), /in fx\/ itself/);
    await page.click('#show-details');
    await settled(page);
    assert.notEqual(await fact(page, 'Place'), before.place);
    assert.equal(await page.innerText('#zoom'), before.zoom);
    assert.equal(await page.inputValue('#search'), 'fresh');
    const mark = await markOf(page);
    assertNear(Math.hypot(mark.x, mark.y), 0, 60);
    assert.ok(await page.evaluate(() => 'sameDocument' in window));

    watch.kill();
    await once(watch, 'exit');
    copyFileSync(art('ring.png'), art('fresh.png'));
    bake('gfx/live');
    await page.waitForSelector('#facts dd:text-is("60×60")');
    assert.equal(await page.innerText('#zoom'), before.zoom);
  } finally {
    watch.kill();
    rmSync(art('fresh.png'));
  }
});

testOn('ring', 'in a narrow window, a failure shows wherever the user has scrolled', async (page) => {
  await choose(page, 'ring');
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  assert.throws(() => bakeRing('--padding=64'), /too large/);
  await page.waitForSelector('#problem-text:has-text("too large")');
  await assertInWindow(page, '#problems');
}, NARROW);

testOn('ring', 'a preview that is served over HTTP follows too', async (page) => {
  await choose(page, 'ring');
  bakeRing('--padding=7');
  await page.waitForSelector('#facts dd:text-is("7, 7 on page 1")');
  assert.ok(await page.isHidden('#not-following'));
}, { server: fullServer });

testOn('ring', 'a preview says so if its server withholds the news', async (page) => {
  await page.waitForSelector('#not-following');
  assert.match(await page.textContent('#not-following'), /hidden files/);
}, { server: partServer });

writeFileSync(previewOf('copy'), readFileSync(previewOf('ring')));
testOn('copy', 'a copy that no bake renews says that it is old', async (page) => {
  bakeRing('--padding=3');
  await page.waitForSelector('#not-following:has-text("old copy")');
  assert.match(await page.textContent('#not-following'), /Not following/);
});

testOn('ring', 'a preview tells of an output that cannot be written', async (page) => {
  const [output, aside] = [join(project, 'out'), join(project, 'aside')];
  renameSync(output, aside);
  try {
    writeFileSync(output, 'a file where the folder must go');
    assert.throws(() => bakeRing(), /Could not finish/);
    await page.waitForSelector('#problem-text:has-text("Could not finish")');
  } finally {
    rmSync(output);
    renameSync(aside, output);
  }
  bakeRing();
  await page.waitForSelector('#problems', { state: 'hidden' });
});

testOn('ring', 'a preview says so when a bake leaves it behind', async (page) => {
  bake('ring', '--includes=ring.png', '--preview=false');
  await page.waitForSelector('#not-following');
  bakeRing();
  await page.waitForSelector('#not-following', { state: 'hidden' });
});
