import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launch } from '../firefox.js';
import { art, bake, command, previewOf, project } from './project.js';

const ONLY_ITS_ART = '--includes=fox*';

const textOf = (page, id) => page.$eval(`#${id}`, (element) => element.textContent);
const untilShown = (page, id, text) => page.waitForFunction(
  (wanted, words) => document.getElementById(wanted)?.checkVisibility() && document.getElementById(wanted).textContent.includes(words), {}, id, text);

const untilPictureIs = (page, colour) => page.waitForFunction((wanted) => {
  const canvas = document.getElementById('picture');
  return canvas?.getContext('2d').getImageData(canvas.width >> 1, canvas.height >> 1, 1, 1).data.join() === wanted;
}, {}, colour);

test('in Firefox, a preview on disk follows a build, a watcher and a failure, and keeps its choice and zoom', async (context) => {
  context.after(() => ['fox.png', 'fox-broken.png'].forEach((file) => rmSync(art(file), { force: true })));
  copyFileSync(art('bumps.png'), art('fox.png'));
  bake('fox', ONLY_ITS_ART);
  const browser = await launch();
  context.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(pathToFileURL(previewOf('fox')).href);
  await page.locator('.row').click();
  await untilPictureIs(page, '255,0,0,255');
  await page.click('#zoom-out');
  const zoom = await textOf(page, 'zoom');

  copyFileSync(art('bumps_n.png'), art('fox.png'));
  bake('fox', ONLY_ITS_ART);
  await untilPictureIs(page, '0,255,0,255');
  assert.equal(await textOf(page, 'zoom'), zoom);

  await page.evaluate(() => {
    window.sameDocument = true;
  });
  const watch = spawn('java', command('watch', 'fox', ONLY_ITS_ART, '--endWithInput'), { cwd: project });
  const ended = once(watch, 'exit');
  try {
    copyFileSync(art('bumps.png'), art('fox.png'));
    await untilPictureIs(page, '255,0,0,255');
    writeFileSync(art('fox-broken.png'), 'no image');
    await untilShown(page, 'problem-text', 'art/fox-broken.png');
  } finally {
    watch.kill();
    await ended;
  }
  assert.deepEqual([await textOf(page, 'chosen'), await textOf(page, 'zoom'), await textOf(page, 'why-not-following')], ['fox', zoom, '']);
  assert.ok(await page.evaluate(() => 'sameDocument' in window));
  assert.deepEqual(errors, []);
});
