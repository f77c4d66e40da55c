// What the preview's tests in Chromium share.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launch } from '../chromium.js';
import { art, previewOf } from './project.js';

const browser = await launch();
after(() => browser.close());

/** A test on a fresh page, which must end without errors and without a request beyond the disk or the page's own server. */
export function testOn(atlas, title, body, { width = 1280, height = 720, deviceScaleFactor = 1, server } = {}) {
  test(title, async (context) => {
    const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor, permissions: ['clipboard-read', 'clipboard-write'] });
    context.after(() => page.close());
    const trouble = [];
    const allowed = ['data:', server ?? 'file:'];
    page.on('pageerror', (error) => trouble.push(error.message));
    page.on('request', (request) => allowed.some((start) => request.url().startsWith(start)) || trouble.push(request.url()));
    await page.goto(server ? `${server}${atlas}.html` : pathToFileURL(previewOf(atlas)).href);
    await page.waitForSelector('.row');
    await body(page);
    assert.deepEqual(trouble, []);
  });
}

export const NARROW = { width: 390, height: 844 };

export const settled = (page) => page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));

export async function choose(page, query, kind = 'all') {
  await page.selectOption('#kind', kind);
  await page.fill('#search', query);
  await page.press('#search', 'Enter');
  await settled(page);
}

export const fact = (page, term) => page.locator(`#facts dt:text-is("${term}") + dd`).innerText();

/** A canvas's pixels, as rows of "r,g,b,a". */
export const pixelsOf = (page, selector) => page.evaluate((wanted) => {
  const canvas = document.querySelector(wanted);
  const { data, width, height } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return { width, height, data: btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join('')) };
}, selector).then(asRows);

export const pixelsOfFile = (page, file) => page.evaluate(async (bytes) => {
  const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { data, width, height } = context.getImageData(0, 0, image.width, image.height);
  return { width, height, data: btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join('')) };
}, [...readFileSync(art(file))]).then(asRows);

function asRows({ width, height, data }) {
  const bytes = Buffer.from(data, 'base64');
  const pixel = (index) => bytes.subarray(4 * index, 4 * index + 4).join();
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (__, x) => pixel(y * width + x)));
}

export function boundsOf(rows, matches) {
  const ys = rows.flatMap((row, y) => (row.some(matches) ? [y] : []));
  const xs = rows[0].flatMap((_, x) => (ys.some((y) => matches(rows[y][x])) ? [x] : []));
  return { x: xs[0], y: ys[0], w: xs.at(-1) + 1 - xs[0], h: ys.at(-1) + 1 - ys[0] };
}

export function visiblePart(rows) {
  const { x, y, w, h } = boundsOf(rows, (pixel) => !pixel.endsWith(',0'));
  return rows.slice(y, y + h).map((row) => row.slice(x, x + w));
}

/** The box of the yellow frame on the stage, from the stage's middle. */
export async function markOf(page) {
  const rows = await pixelsOf(page, '#stage');
  const { x, y, w, h } = boundsOf(rows, (pixel) => pixel === '255,210,63,255');
  return { x: x + w / 2 - rows[0].length / 2, y: y + h / 2 - rows.length / 2, w, h };
}

export const assertNear = (actual, expected, slack) => assert.ok(Math.abs(actual - expected) <= slack, `${actual} is not ${expected}`);

export async function assertInWindow(page, selector) {
  const box = await page.locator(selector).boundingBox();
  assert.ok(box.y > -1 && box.y + box.height < page.viewportSize().height + 1, `${selector} is at ${JSON.stringify(box)}`);
}
