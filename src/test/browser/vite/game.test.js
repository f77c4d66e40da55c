// Runs an example in Chromium: built, and under the dev server. Leaves its pictures in target.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { dataUrlOf, launch } from '../chromium.js';
import { MAGENTA, project, repainted, until, vite } from './project.js';

const CANVAS = { x: 8, y: 8, width: 720, height: 288 };
const GRASS = '6abe30ff';
const OUTLINE = '222034ff';
const TEXT = { x: 30, y: 30, width: 60, height: 40 };
const GROUND = { x: 8, y: 250, width: 48, height: 40 };
const SKY = { x: 400, y: 10, width: 300, height: 40 };
const LOCAL = { host: '127.0.0.1', port: 0 };
const isPhaser = process.env.VITE_PROJECT.includes('phaser-vite');
const engine = isPhaser ? 'phaser' : 'pixi';

const browser = await launch();
after(() => browser.close());
// A page of its own, since the game's page may reload at any moment.
const judge = await browser.newPage();

async function hasColour({ picture, colour }) {
  const image = await createImageBitmap(await (await fetch(picture)).blob());
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
  return pixels.includes(new Uint32Array(Uint8Array.from(colour.match(/../g), (byte) => Number.parseInt(byte, 16)).buffer)[0]);
}

async function open(url) {
  const page = await browser.newPage({ viewport: { width: 900, height: 500 } });
  const faults = [];
  const requested = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('requestfailed', (request) => faults.push(request.url()));
  page.on('response', (response) => (response.ok() ? requested : faults).push(response.url()));
  await page.goto(url);
  const has = async (colour, clip = CANVAS) => {
    // A screenshot may fail or hang while the page reloads.
    const png = await page.screenshot({ clip, timeout: 5000 }).catch(() => null);
    return png && judge.evaluate(hasColour, { picture: dataUrlOf(png), colour });
  };
  const keep = async (name) => writeFileSync(`../../../target/vite-${engine}-${name}.png`, await page.screenshot());
  return { page, faults, requested, has, keep, shows: (colour, clip) => until(`the colour ${colour}`, () => has(colour, clip)) };
}

async function runBuilt(t, game, name) {
  // As a plain web server would: with no page in place of a missing file.
  const server = await vite.preview({ root: game.root, configFile: false, base: '/games/one/', appType: 'mpa', logLevel: 'silent', preview: LOCAL });
  t.after(() => server.close());
  const seen = await open(server.resolvedUrls.local[0]);
  await seen.shows(GRASS, GROUND);
  await seen.shows(OUTLINE, TEXT);
  await seen.keep(name);
  await seen.page.close();
  assert.deepEqual(seen.faults, []);
  return seen.requested.flatMap((url) => url.split('/games/one/').slice(1));
}

test('the example ships only what it loads, runs from a sub-path, and refuses a misspelt name', async (t) => {
  const game = project();
  await vite.build({ root: game.root, logLevel: 'silent' });

  assert.deepEqual(game.shipped(), isPhaser
    ? ['coin.wav', 'gfx/atlas.phaser-anims.json', 'gfx/atlas.phaser.json', 'gfx/atlas.png', 'gfx/font.phaser-pack.fnt', 'gfx/font.phaser.fnt',
      'index.html', 'levels/meadow.tmj', 'levels/tiles.png', 'phaser-pack.json']
    : ['gfx/atlas.pixi.json', 'gfx/atlas.png', 'gfx/font.pixi.fnt', 'index.html', 'pixi-manifest.json']);
  const requested = await runBuilt(t, game, 'built');
  assert.deepEqual(game.shipped().filter((file) => !requested.includes(file)), isPhaser ? ['gfx/font.phaser.fnt', 'index.html'] : ['index.html']);

  assert.equal(game.tsc().stdout, '');
  game.replace('src/main.ts', 'World.TREE', 'World.TREEE');
  game.replace('vite.config.ts', 'atlas()', "atlas({ algorithm: 'tigt' })");
  assert.match(game.tsc().stdout, /TREEE[^]*tigt/);
});

test('a scale with hashed names and an awkward folder loads too', async (t) => {
  const game = project();
  game.save('assets/é b/100%.png', repainted);
  if (isPhaser) game.replace('src/main.ts', 'phaser-pack.json', 'phaser-pack@2x.json');
  else game.replace('src/main.ts', ".json' }", ".json', texturePreference: { resolution: 2 } }");
  if (!isPhaser) game.replace('src/main.ts', "loadBundle('atlas')", "loadBundle(['atlas', 'images'])");
  await vite.build(game.config({ scales: [1, 2], hashNames: true, trim: true, outputDirectory: 'public/my art' }));

  const requested = await runBuilt(t, game, 'scaled');
  assert.ok(requested.some((url) => /^my%20art\/atlas@2x\.\w+\.png$/.test(url)), requested.join());
  assert.ok(!requested.some((url) => url.startsWith('my%20art/atlas.')), requested.join());
});

test('the dev server shows each save, and a failure until it is mended', async (t) => {
  const game = project();
  const server = await vite.createServer(game.config({ hashNames: true }, { server: LOCAL, cacheDir: game.at('.vite') }));
  t.after(() => server.close());
  await server.listen();
  const { page, has, shows, keep } = await open(server.resolvedUrls.local[0]);
  t.after(() => page.close());
  await shows(GRASS);
  assert.equal(await has(MAGENTA), false);

  game.save('art/world/tree.png', repainted);
  await shows(MAGENTA);

  game.save('art/world/tree.png', repainted.subarray(0, 40));
  const file = page.locator('vite-error-overlay .file');
  assert.equal((await file.innerText()).trim(), game.at('art/world/tree.png'));
  await page.reload();
  await file.waitFor();
  await keep('overlay');
  game.save('art/world/tree.png', repainted);
  await file.waitFor({ state: 'detached' });
  await shows(MAGENTA);

  if (isPhaser) {
    assert.equal(await has(GRASS, SKY), false);
    game.replace('assets/levels/meadow.tmx', '0,'.repeat(15), '2,'.repeat(15));
    await shows(GRASS, SKY);
    game.replace('assets/levels/tiles.tsx', 'source="tiles.png"', `source="tiles.png" trans="${GRASS.slice(0, 6)}"`);
    await until('the new tileset', async () => await has(GRASS, SKY) === false && has(MAGENTA));
  }
  await keep('saved');
});
