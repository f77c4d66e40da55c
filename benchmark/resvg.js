// Renders each SVG below a folder to a PNG, two at a time. Usage: node resvg.js IN OUT
import { mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderAsync } from '@resvg/resvg-js';

const [from, to] = process.argv.slice(2);
const names = readdirSync(from, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.svg'));
mkdirSync(to, { recursive: true });

async function renderTheRest() {
  while (names.length > 0) {
    const target = join(to, `${names.length}.png`);
    const image = await renderAsync(readFileSync(join(from, String(names.pop()))), { font: { loadSystemFonts: false } });
    writeFileSync(target, image.asPng());
  }
}
await Promise.all([renderTheRest(), renderTheRest()]);
