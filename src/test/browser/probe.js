// Loads a baked project in one engine, and prints what that made of it as JSON. BrowserIT does the asserting.
// Usage: node probe.js pixi|phaser|pixi-text|phaser-text|phaser3-text|starling|css|ktx2|decode PROJECT_FOLDER
//    or: node probe.js pixi-variants|phaser-variants|phaser3-variants PROJECT_FOLDER NAME...
//    or: node probe.js pixi-basis PROJECT_FOLDER NAME...
//    or: node probe.js pixi-tiles|phaser-tiles|phaser3-tiles PROJECT_FOLDER NAME...
//    or: node probe.js phaser-seams|phaser3-seams PROJECT_FOLDER ASSET_FOLDER...
//    or: node probe.js phaser-map|phaser3-map BAKED_FOLDER MAP...
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { read } from 'ktx-parse';
import { drawBasisWithPixi } from './basis.js';
import { inChromium, screenshotOf } from './chromium.js';
import { decodeAll } from './decoding.js';
import { drawStarlingWithPhaser, drawWithPhaser, drawWithPixi } from './engines.js';
import { countSeamsWithPhaser, readMapWithPhaser } from './maps.js';
import { findSeamsWithPhaser, findSeamsWithPixi } from './seams.js';
import { drawTextWithPhaser, drawTextWithPixi } from './texts.js';
import { drawVariantWithPhaser, drawVariantWithPixi } from './variants.js';

const [probe, project, ...variants] = process.argv.slice(2);
const classes = join(project, 'target', 'classes');
const TYPES = { '.js': 'text/javascript', '.wasm': 'application/wasm' };

async function inEngine(script, draw, argument, root = classes) {
  const server = createServer((request, response) => {
    // As in Vite, this leaves %40 and the other reserved characters encoded.
    const path = decodeURI(new URL(request.url, 'http://localhost').pathname);
    const file = join(path.startsWith('/transcoders/') ? 'node_modules/pixi.js' : root, path);
    if (request.url === '/') response.setHeader('Content-Type', 'text/html').end('<body></body>');
    else if (existsSync(file)) response.setHeader('Content-Type', TYPES[extname(file)] ?? '').end(readFileSync(file));
    else response.writeHead(404).end();
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  try {
    return await inChromium(async (page) => {
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      if (script) await page.addScriptTag({ path: join('node_modules', script) });
      if (variants.length === 0) return page.evaluate(draw, argument);
      const drawn = {};
      for (const name of variants) drawn[name] = await page.evaluate(draw, name);
      return drawn;
    });
  } finally {
    server.close();
  }
}

async function drawWithCss(page) {
  const manifest = readFileSync(join(classes, 'markup.manifest'), 'utf8');
  await page.goto(pathToFileURL(classes).href);
  await page.setContent('<link rel="stylesheet" href="markup.css"><style>* { box-sizing: border-box }</style><div class="markup" style="position: absolute"></div>');
  const sprites = {};
  for (const [, name] of manifest.matchAll(/^sprite\t([^\t]+)/gm)) {
    await page.locator('div').evaluate((element, sprite) => element.setAttribute('data-sprite', sprite), name);
    await page.locator('div').evaluate((element) => Object.assign(new Image(), { src: getComputedStyle(element).backgroundImage.slice(5, -2) }).decode());
    sprites[name] = await screenshotOf(page.locator('div'));
  }
  return { sprites };
}

function parseKtx2() {
  return Object.fromEntries(readdirSync(classes).filter((file) => file.endsWith('.ktx2')).map((file) => {
    const { vkFormat, pixelWidth, pixelHeight, levels, dataFormatDescriptor } = read(readFileSync(join(classes, file)));
    return [file, { vkFormat, pixelWidth, pixelHeight, flags: dataFormatDescriptor[0].flags, levelBytes: levels.map((level) => level.levelData.length) }];
  }));
}

const probes = {
  pixi: () => inEngine('pixi.js/dist/pixi.js', drawWithPixi),
  phaser: () => inEngine('phaser/dist/phaser.js', drawWithPhaser),
  'pixi-variants': () => inEngine('pixi.js/dist/pixi.js', drawVariantWithPixi),
  'phaser-variants': () => inEngine('phaser/dist/phaser.js', drawVariantWithPhaser),
  'phaser3-variants': () => inEngine('phaser3/dist/phaser.js', drawVariantWithPhaser),
  'pixi-basis': () => inEngine('pixi.js/dist/pixi.js', drawBasisWithPixi),
  'pixi-text': () => inEngine('pixi.js/dist/pixi.js', drawTextWithPixi),
  'phaser-text': () => inEngine('phaser/dist/phaser.js', drawTextWithPhaser),
  'phaser3-text': () => inEngine('phaser3/dist/phaser.js', drawTextWithPhaser),
  'pixi-tiles': () => inEngine('pixi.js/dist/pixi.js', findSeamsWithPixi),
  'phaser-tiles': () => inEngine('phaser/dist/phaser.js', findSeamsWithPhaser),
  'phaser3-tiles': () => inEngine('phaser3/dist/phaser.js', findSeamsWithPhaser),
  'phaser-seams': () => inEngine('phaser/dist/phaser.js', countSeamsWithPhaser, null, project),
  'phaser3-seams': () => inEngine('phaser3/dist/phaser.js', countSeamsWithPhaser, null, project),
  'phaser-map': () => inEngine('phaser/dist/phaser.js', readMapWithPhaser, null, project),
  'phaser3-map': () => inEngine('phaser3/dist/phaser.js', readMapWithPhaser, null, project),
  starling: () => inEngine('phaser/dist/phaser.js', drawStarlingWithPhaser, readdirSync(classes).filter((file) => file.endsWith('.xml'))),
  css: () => inChromium(drawWithCss),
  ktx2: parseKtx2,
  decode: () => inEngine(null, decodeAll, readdirSync(project), project),
};
console.log(JSON.stringify(await probes[probe]()));
