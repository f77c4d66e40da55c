import assert from 'node:assert/strict';
import { assertNear, choose, markOf, testOn } from './harness.js';
import { bake } from './project.js';

bake('small', '--includes=fx/**,crowd/**');
const test = (...rest) => testOn('small', ...rest);

async function wheelIn(page) {
  const before = await page.innerText('#zoom');
  await page.mouse.wheel(0, -200);
  await page.waitForFunction((zoom) => document.getElementById('zoom').textContent !== zoom, before);
}

/** Rests the pointer on the chosen sprite, and returns its place in the window. */
async function pointAtMark(page, deviceScaleFactor = 1) {
  const stage = await page.locator('#stage').boundingBox();
  const mark = await markOf(page);
  const place = { x: stage.x + stage.width / 2 + mark.x / deviceScaleFactor, y: stage.y + stage.height / 2 + mark.y / deviceScaleFactor };
  await page.mouse.move(place.x, place.y);
  return place;
}

/** The size of the hole through which the backdrop shows, and whether it reaches an edge of the stage. */
const pageOnStage = (page) => page.evaluate(() => {
  const canvas = document.getElementById('stage');
  const { width, height } = canvas;
  const line = (...box) => [...new Uint32Array(canvas.getContext('2d').getImageData(...box).data.buffer)];
  const [surround] = line(0, 0, 1, 1);
  const lines = [line(0, height >> 1, width, 1), line(width >> 1, 0, 1, height)];
  const [w, h] = lines.map((pixels) => pixels.filter((pixel) => pixel !== surround).length);
  return { w, h, cutOff: lines.some((pixels) => pixels[0] !== surround || pixels.at(-1) !== surround) };
});

for (const deviceScaleFactor of [1.25, 1.5, 1.75]) {
  test(`at a device scale of ${deviceScaleFactor}, the page fits and the wheel keeps a sprite under the pointer`, async (page) => {
    await page.click('#fit');
    const [w, h] = (await page.innerText('#caption')).match(/(\d+)×(\d+)/).slice(1);
    const zoom = parseFloat(await page.innerText('#zoom')) / 100;
    assert.deepEqual(await pageOnStage(page), { w: w * zoom, h: h * zoom, cutOff: false });

    await choose(page, 'snowball_77');
    await page.click('#fit');
    const pointer = await pointAtMark(page, deviceScaleFactor);
    for (let notch = 0; notch < 5; notch++) await wheelIn(page);
    await page.mouse.click(pointer.x, pointer.y);
    assert.equal(await page.innerText('#chosen'), 'fx/snowball_77');
    const middle = await pointAtMark(page, deviceScaleFactor);
    const onePixel = parseFloat(await page.innerText('#zoom')) / 100 / deviceScaleFactor;
    assertNear(Math.hypot(middle.x - pointer.x, middle.y - pointer.y), 0, onePixel);
  }, { width: 900, height: 500, deviceScaleFactor });
}

test('the name stays beside the pointer through a zoom and a click', async (page) => {
  await choose(page, 'snowball_77');
  const pointer = await pointAtMark(page);
  for (const act of [() => wheelIn(page), () => page.keyboard.press('Escape'), () => page.mouse.down(), () => page.mouse.up()]) {
    await act();
    assert.equal(await page.innerText('#hover'), 'fx/snowball_77');
    const label = await page.locator('#hover').boundingBox();
    assertNear(Math.hypot(label.x - pointer.x, label.y - pointer.y), 0, 30);
  }
});

test('a ring marks the place that Enter selects', async (page) => {
  await choose(page, 'snowball_77');
  assert.ok(await page.isHidden('#middle'));
  await page.press('#stage', 'Escape');
  const ring = await page.locator('#middle').boundingBox();
  await page.mouse.move(ring.x + ring.width / 2, ring.y + ring.height / 2);
  await page.keyboard.press('Enter');
  assert.deepEqual([await page.innerText('#hover'), await page.innerText('#chosen')], ['fx/snowball_77', 'fx/snowball_77']);
});
