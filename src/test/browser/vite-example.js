// Opens the Vite example under its dev server, saves a sprite, and prints the canvas before and after.
// Usage: node vite-example.js PROJECT_FOLDER OLD_COLOUR NEW_COLOUR, the colours as rrggbbaa
import { spawn } from 'node:child_process';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { dataUrlOf, inChromium } from './chromium.js';

const [project, oldColour, newColour] = process.argv.slice(2);
const vite = spawn('node', ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1', '--port', '0'], { cwd: project });

const address = await new Promise((found, failed) => {
  let said = '';
  const listen = (text) => {
    said += stripVTControlCharacters(String(text));
    const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(said);
    if (url && said.includes('Watching')) found(url[0]);
  };
  vite.stdout.on('data', listen);
  vite.stderr.on('data', listen);
  vite.on('exit', () => failed(new Error(said)));
});

const PATIENCE_MILLIS = 120_000;
const CANVAS = { x: 8, y: 8, width: 720, height: 288 };

// Runs in a page of its own, since the game's page may reload at any moment.
async function hasColour({ picture, colour }) {
  const image = await createImageBitmap(await (await fetch(picture)).blob());
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const pixels = new DataView(context.getImageData(0, 0, image.width, image.height).data.buffer);
  const wanted = Number.parseInt(colour, 16);
  for (let offset = 0; offset < pixels.byteLength; offset += 4) {
    if (pixels.getUint32(offset) === wanted) return true;
  }
  return false;
}

// A reload passes through a blank page and an empty canvas, so the picture that is judged is the one returned.
async function pictureWith(colour, game, judge) {
  const deadline = Date.now() + PATIENCE_MILLIS;
  while (Date.now() < deadline) {
    // A screenshot may fail or hang while the page reloads.
    const png = await game.screenshot({ clip: CANVAS, timeout: 5000 }).catch(() => null);
    const picture = png && dataUrlOf(png);
    if (picture && await judge.evaluate(hasColour, { picture, colour })) return picture;
    await game.waitForTimeout(200);
  }
  throw new Error(`The page never showed the colour ${colour}`);
}

try {
  console.log(JSON.stringify(await inChromium(async (game) => {
    const judge = await game.context().browser().newPage();
    await game.goto(address);
    const before = await pictureWith(oldColour, game, judge);
    renameSync(join(project, 'repainted.png'), join(project, 'art', 'world', 'ground.png'));
    return { before, after: await pictureWith(newColour, game, judge) };
  })));
} finally {
  vite.kill();
}
