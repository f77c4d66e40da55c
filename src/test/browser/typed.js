// Types texts into a preview, and prints what it draws for each at 100%. Takes the preview and a JSON file of { font, scale, text }.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inChromium } from './chromium.js';

const [preview, texts] = process.argv.slice(2);

console.log(JSON.stringify(await inChromium(async (page) => {
  await page.setViewportSize({ width: 3200, height: 900 });
  await page.goto(pathToFileURL(preview).href);
  const pictures = [];
  for (const { font, scale, text } of JSON.parse(readFileSync(texts, 'utf8'))) {
    await page.selectOption('#variant', String(scale));
    await page.click(`.row[title="${font}"]:has(small:text-is("font"))`);
    await page.fill('#typed', text);
    await page.waitForSelector('#picture[aria-busy=false]');
    for (let zoom; (zoom = parseInt(await page.innerText('#picture-zoom'))) !== 100;) await page.click(`#picture-zoom-${zoom > 100 ? 'out' : 'in'}`);
    pictures.push(await page.$eval('#picture', (canvas) => canvas.toDataURL()));
  }
  return { pictures };
})));
