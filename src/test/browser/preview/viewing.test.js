import assert from 'node:assert/strict';
import { assertNear, choose, fact, markOf, pixelsOf, pixelsOfFile, settled, testOn, visiblePart } from './harness.js';
import { bake } from './project.js';

bake('clockwise');
bake('variants', '--scales=1,2', '--includes=bumps*,panel*,long/**');
bake('counter', '--formats=libgdx');
bake('gpu', '--gpuFormats=bc7,bc3,etc2,astc', '--includes=bumps*', '--premultiplyAlpha');
bake('old-gpu', '--gpuFormats=bc3', '--gpuContainer=ktx', '--includes=bumps*');

const enlarged = (rows, times) => rows.flatMap((row) => Array(times).fill(row.flatMap((pixel) => Array(times).fill(pixel))));

async function colourInTheMiddle(page) {
  await settled(page);
  const rows = await pixelsOf(page, '#picture');
  return rows[rows.length >> 1][rows[0].length >> 1].split(',').map(Number);
}

for (const [atlas, turn] of [['clockwise', 'turned clockwise'], ['counter', 'turned counter-clockwise']]) {
  testOn(atlas, `a sprite that is ${turn} is shown upright and crisp`, async (page) => {
    await choose(page, 'pole');
    assert.ok((await fact(page, 'Place')).endsWith(turn));
    assert.deepEqual(visiblePart(await pixelsOf(page, '#picture')), enlarged(visiblePart(await pixelsOfFile(page, 'pole.png')), 2));
  });
}

testOn('clockwise', 'an animation that ends plays its passes, stops, and can be stepped and replayed', async (page) => {
  await choose(page, 'hero/swing');
  assert.equal(await fact(page, 'Plays'), 'pingpong-reverse, 3 passes');
  assert.equal(await fact(page, 'Lasts'), '700 ms');
  assert.deepEqual((await page.locator('#strip button').allInnerTexts()).map(parseFloat), [50, 100, 150]);
  await page.waitForSelector('#play:text-is("Replay")');
  assert.equal(await page.innerText('#position'), 'Frame 0 (0 to 2)');

  const frames = [];
  const pictures = new Map();
  for (let step = 0; step < 7; step++) {
    await page.click('#step-on');
    frames.push(Number((await page.innerText('#position')).split(' ')[1]));
    pictures.set(await page.evaluate(() => document.getElementById('picture').toDataURL()), frames.at(-1));
  }
  assert.deepEqual(frames, [2, 1, 0, 1, 2, 1, 0]);
  assert.deepEqual([...pictures.values()], [2, 1, 0]);
  assert.equal(await page.innerText('#play'), 'Play');
});

testOn('clockwise', 'a loop goes on until it is paused', async (page) => {
  await choose(page, 'walker3', 'animation');
  for (const frame of [1, 0, 1]) await page.waitForFunction((wanted) => document.getElementById('position').textContent === `Frame ${wanted} (0 to 1)`, frame);
  await page.click('#play');
  const paused = await page.innerText('#position');
  for (let look = 0; look < 5; look++) {
    await page.waitForTimeout(60);
    assert.equal(await page.innerText('#position'), paused);
  }
});

testOn('clockwise', 'a paused frame is in view in the strip and on its page, with its name and place', async (page) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.fill('#search', 'long/run');
  await page.press('#search', 'Enter');
  await page.waitForSelector('#strip button');
  await page.clock.runFor(0.75 * parseFloat(await fact(page, 'One loop')) + 50);
  await page.click('#play');
  await page.clock.resume();
  assert.equal(await page.innerText('#position'), 'Frame 30 (0 to 39)');
  const [strip, current] = [await page.locator('#strip').boundingBox(), await page.locator('#strip [aria-current=true]').boundingBox()];
  assert.ok(current.x >= strip.x && current.x + current.width <= strip.x + strip.width);
  const line = await page.innerText('#frame');

  const pages = new Set();
  for (let step = 0; step < 40; step++) {
    await page.press('#step-on', 'Enter');
    const shown = Number(await page.inputValue('#page')) + 1;
    assert.match(await page.innerText('#frame'), new RegExp(`on page ${shown}\\b`));
    pages.add(shown);
  }
  assert.ok(pages.size > 1);
  const mark = await markOf(page);
  assertNear(mark.w, (30 * parseFloat(await page.innerText('#zoom'))) / 100 + 6, 1);
  await page.click('#frame button');
  assert.equal(line, `long/run_30 at ${await fact(page, 'Place')}`);
});

testOn('clockwise', 'a stretched nine-patch keeps its corners', async (page) => {
  await choose(page, 'panel', 'patch');
  await page.fill('#patch-width', '40');
  await page.fill('#patch-height', '20');
  const shown = visiblePart(await pixelsOf(page, '#picture'));
  const scale = shown.length / 20;
  assert.equal(shown[0].length, 40 * scale);
  const source = (await pixelsOfFile(page, 'panel.9.png')).slice(1, 9).map((row) => row.slice(1, 9));
  const corner = (rows, w, h) => rows.slice(-h).map((row) => row.slice(-w));
  assert.deepEqual(corner(shown, 3 * scale, 5 * scale), enlarged(corner(source, 3, 5), scale));
});

testOn('clockwise', 'a widened nine-patch grows at the zoom that is shown, and scrolls when it no longer fits', async (page) => {
  const shownSize = async () => {
    const rows = visiblePart(await pixelsOf(page, '#picture'));
    return [rows[0].length, rows.length];
  };
  await choose(page, 'panel', 'patch');
  const zoom = parseFloat(await page.innerText('#picture-zoom')) / 100;
  assert.deepEqual(await shownSize(), [8 * zoom, 8 * zoom]);
  await page.fill('#patch-width', '40');
  assert.deepEqual(await shownSize(), [40 * zoom, 8 * zoom]);

  await page.click('#picture-zoom-in');
  const larger = parseFloat(await page.innerText('#picture-zoom')) / 100;
  assert.ok(40 * larger > (await page.locator('#picture').boundingBox()).width);
  await page.locator('#picture-scroller').evaluate((scroller) => new Promise((scrolled) => {
    scroller.addEventListener('scroll', () => scrolled());
    scroller.scrollTo(scroller.scrollWidth, 0);
  }));
  const source = (await pixelsOfFile(page, 'panel.9.png')).slice(1, 9).map((row) => row.slice(6, 9));
  assert.deepEqual(visiblePart(await pixelsOf(page, '#picture')).map((row) => row.slice(-3 * larger)), enlarged(source, larger));
});

testOn('clockwise', 'a nine-patch takes a size far beyond its own, by slider or typed, and none below its borders', async (page) => {
  await choose(page, 'panel', 'patch');
  for (const width of ['128', '256', '512']) {
    await page.press('#patch-width', 'End');
    assert.equal(await page.inputValue('#typed-width'), width);
  }
  for (const [typed, taken] of [['1920', '1920'], ['', '1920'], ['1', '5'], ['99999', '4096']]) {
    await page.fill('#typed-width', typed);
    await page.press('#typed-width', 'Tab');
    assert.deepEqual([await page.inputValue('#typed-width'), await page.inputValue('#patch-width')], [taken, taken]);
  }
});

testOn('variants', 'another variant or the normal map shows the same sprite', async (page) => {
  await choose(page, 'bumps');
  assert.deepEqual(await colourInTheMiddle(page), [255, 0, 0, 255]);
  await page.selectOption('#variant', '2');
  await page.selectOption('#layer', 'normals');
  assert.equal(await fact(page, 'Size'), '32×32');
  assert.deepEqual(await colourInTheMiddle(page), [0, 255, 0, 255]);
});

testOn('variants', 'another variant keeps the zoom, the paused frame and the stretch', async (page) => {
  await choose(page, 'long/run', 'animation');
  await page.click('#strip button:nth-child(23)');
  await page.click('#zoom-out');
  const shown = async () => [await page.innerText('#zoom'), await page.innerText('#position'), await page.innerText('#play')];
  const [before, mark] = [await shown(), await markOf(page)];
  await page.selectOption('#variant', '2');
  await settled(page);
  assert.deepEqual(await shown(), before);
  const moved = await markOf(page);
  assertNear(Math.hypot(moved.x - mark.x, moved.y - mark.y), 0, 2);
  await page.click('.row[aria-selected=true]');
  assert.equal(await page.innerText('#play'), 'Play');

  await choose(page, 'panel', 'patch');
  await page.fill('#patch-width', '80');
  await page.press('#stage', '-');
  const zoom = await page.innerText('#zoom');
  await page.selectOption('#variant', '1');
  assert.deepEqual([await page.inputValue('#typed-width'), await page.inputValue('#typed-height')], ['40', '8']);
  await page.press('#stage', 'Escape');
  await page.selectOption('#variant', '2');
  assert.equal(await page.innerText('#zoom'), zoom);
});

for (const [atlas, formats] of [['gpu', ['bc7', 'bc3', 'etc2', 'astc']], ['old-gpu', ['bc3']]]) {
  testOn(atlas, `the textures of ${atlas} are decoded`, async (page) => {
    await choose(page, 'bumps');
    for (const format of formats) {
      await page.selectOption('#layer', format);
      await settled(page);
      assert.match(await page.innerText('#caption'), new RegExp(`^${atlas}.${format}.ktx`));
      const rows = await pixelsOf(page, '#stage');
      rows[rows.length >> 1][rows[0].length >> 1].split(',').forEach((value, channel) => assertNear(Number(value), [255, 0, 0, 255][channel], 10));
    }
  });
}
