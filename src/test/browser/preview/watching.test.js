import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assertInWindow, assertNear, bake, choose, command, fact, markOf, NARROW, project, settled, testOn } from './harness.js';

bake('gfx/live');
const bakeRing = (...options) => bake('ring', '--includes=ring.png', ...options);
bakeRing();
const art = (file) => join(project, 'art', file);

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
