import assert from 'node:assert/strict';
import { assertInWindow, assertNear, choose, fact, markOf, NARROW, pixelsOf, settled, testOn } from './harness.js';
import { bake } from './project.js';

const log = bake('main', '--javaClass=game.Sprites');
const test = (...rest) => testOn('main', ...rest);

test('a search counts all its matches, and the last can be reached', async (page) => {
  await choose(page, 'SNOWBALL', 'sprite');
  assert.equal(await page.innerText('#count'), '116 matches');
  await page.keyboard.press('End');
  assert.equal(await page.innerText('#chosen'), 'fx/snowball_115');
  assert.equal(await page.locator('[aria-selected=true]').count(), 1);
  assert.ok(await page.locator('.row').count() < 50);
});

test('a search finds a sprite by its file or its Java constant, but not by the source folder', async (page) => {
  const expected = { 'ring.png': ['ring'], 'art/panel.9.png': ['panel'], 'twins B.PNG': ['twins/b'], 'Sprites.Twins.C': ['twins/c'], art: [] };
  for (const [query, names] of Object.entries(expected)) {
    await page.fill('#search', query);
    assert.deepEqual(await page.locator('.row .name').allInnerTexts(), names, query);
  }
});

test('every animation can be browsed by folder, by keyboard alone', async (page) => {
  await page.selectOption('#kind', 'animation');
  await page.focus('#kind');
  for (const key of ['Tab', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  const seen = new Set();
  for (let i = 0; i < 58; i++) {
    await page.keyboard.press('ArrowDown');
    seen.add(await page.innerText('#chosen'));
  }
  assert.equal(seen.size, 58);
  assert.equal(await page.innerText('#chosen'), 'crowd/walker57');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  assert.equal(await page.locator('[aria-level="2"]').count(), 0);
});

test('a chosen sprite is centred and framed, and zooming by key or button leaves it where it is', async (page) => {
  await choose(page, 'snowball_77');
  const centred = await markOf(page);
  assertNear(Math.hypot(centred.x, centred.y), 0, 2);
  await page.press('#stage', 'ArrowLeft');
  await page.press('#stage', '-');
  await page.click('#zoom-out');
  const zoomed = await markOf(page);
  assertNear(zoomed.x, 64, 2);
  assert.ok(zoomed.w < 0.6 * centred.w);
});

test('a drag pans, the wheel keeps the point under the pointer, and pixels stay crisp', async (page) => {
  await choose(page, 'snowball_77');
  const stage = await page.locator('#stage').boundingBox();
  const [x, y] = [stage.x + stage.width / 2, stage.y + stage.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 40, y - 30);
  await page.mouse.up();
  const zoom = await page.innerText('#zoom');
  await page.mouse.wheel(0, -100);
  await page.waitForFunction((before) => document.getElementById('zoom').textContent !== before, zoom);
  const mark = await markOf(page);
  assertNear(mark.x, 40, 3);
  assertNear(mark.y, -30, 3);
  assert.equal(await page.innerText('#chosen'), 'fx/snowball_77');
  const rows = await pixelsOf(page, '#stage');
  const middle = rows[Math.round(rows.length / 2 + mark.y)].slice(Math.round(rows[0].length / 2 + mark.x - mark.w / 2) + 6).slice(0, mark.w - 12);
  assert.equal(new Set(middle).size, 8);
});

test('the details stay pinned whatever the pointer rests on', async (page) => {
  await choose(page, 'snowball_7', 'sprite');
  await page.hover('#stage');
  assert.equal(await page.innerText('#hover'), 'fx/snowball_7');
  await page.keyboard.press('ArrowDown');
  assert.equal(await page.innerText('#chosen'), 'fx/snowball_70');
  assert.equal(await page.innerText('#hover'), 'fx/snowball_70');
  await page.hover('#caption');
  assert.ok(await page.isHidden('#hover'));
});

test('details have the source, trim, slices and a constant to copy', async (page) => {
  await choose(page, 'hero_1');
  assert.match(await fact(page, 'Source'), /^art\/hero.aseprite/);
  assert.equal(await fact(page, 'Trimmed'), 'to 30×7: left 1, right 9, top 2, bottom 1');
  assert.equal(await fact(page, 'Pivot'), '10, 10');
  assert.equal(await fact(page, 'Slices'), 'feet: 20×10 at 0, 0; pivot 10, 10');
  await page.getByLabel('Copy the Java constant').click();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), 'Sprites.HERO_1');
});

test('a copy is confirmed for a moment', async (page) => {
  await choose(page, 'ring');
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  const button = page.getByLabel('Copy the name');
  await button.click();
  await button.getByText('Copied').waitFor();
  await page.clock.runFor(2000);
  assert.equal(await button.innerText(), 'Copy');
});

test('a merged slot shows all its names, and costs once', async (page) => {
  await choose(page, 'twins/b');
  assert.deepEqual((await fact(page, 'Shares its slot')).split(/\s+/), ['twins/a', 'twins/c']);
  await page.click('#show-cost');
  const largest = await page.locator('#largest-slots button').allInnerTexts();
  assert.deepEqual(largest.slice(0, 2), ['twins/a and 2 more', 'ring']);
  const kibibytes = async (table) => (await page.locator(`#${table} td:nth-last-child(2)`).allInnerTexts())
    .reduce((sum, text) => sum + parseFloat(text) * { B: 1 / 1024, KiB: 1, MiB: 1024 }[text.split('\u00a0')[1]], 0);
  assertNear(await kibibytes('folder-costs'), await kibibytes('page-costs'), 1);
});

test('the log, the caption and Cost mean the same by occupied', async (page) => {
  const occupied = (text) => text.match(/([\d.]+%) occupied/)[1];
  await page.click('#show-cost');
  assert.equal(occupied(await page.innerText('#occupancy')), occupied(log));
  const byPage = (await page.locator('#page-costs .note').allInnerTexts()).map(occupied);
  assert.ok(new Set(byPage).size > 1);
  for (const [index, share] of byPage.entries()) {
    await page.selectOption('#page', String(index));
    assert.equal(occupied(await page.innerText('#caption')), share);
  }
});

const ringLog = bake('lone-ring', '--includes=ring.png', '--padding=2');
testOn('lone-ring', 'transparent pixels are told apart from unoccupied ones', async (page) => {
  await settled(page);
  const [, w, h, occupied, transparent] = (await page.innerText('#caption')).match(/(\d+)×(\d+), (.+ occupied)\. ([\d.]+)% of its pixels are transparent/);
  assert.ok(ringLog.includes(occupied), ringLog);
  assertNear(Number(transparent), 100 - (100 * 4 * 4) / (w * h), 0.1);
});

test('after Back, the controls and the picture are those of the choice before', async (page) => {
  await choose(page, 'twins/a');
  await page.selectOption('#background', 'white');
  await page.click('#zoom-out');
  const shown = async () => [await page.inputValue('#page'), await page.inputValue('#background'), await page.innerText('#zoom'), await page.innerText('#chosen'), await markOf(page)];
  const before = await shown();
  await choose(page, 'snowball_3');
  await page.selectOption('#background', 'black');
  await page.goBack();
  await settled(page);
  assert.deepEqual(await shown(), before);

  await page.press('#stage', 'Escape');
  await page.goBack();
  await settled(page);
  assert.deepEqual(await shown(), before);

  await page.goto('about:blank');
  await page.goBack();
  await page.waitForSelector('.row');
  await settled(page);
  assert.deepEqual(await shown(), before);
});

test('a hostile name stays text', async (page) => {
  await choose(page, 'injected');
  assert.equal(await page.innerText('#chosen'), 'x</script><!--<script>injected=1</script> "q" é');
  assert.equal(await page.evaluate(() => 'injected' in window), false);
});

test('every control has a name, and shows the focus when the tab key reaches it', async (page) => {
  await choose(page, 'hero/swing');
  await page.focus('#search');
  const reached = [];
  for (let id = ''; !id.startsWith('Copy'); reached.push(id)) {
    await page.keyboard.press('Tab');
    const control = await page.evaluate(() => {
      const focused = document.activeElement;
      const label = focused.ariaLabel ?? focused.labels?.[0]?.textContent ?? focused.textContent;
      return { id: focused.id || label, label, outline: getComputedStyle(focused).outlineStyle };
    });
    assert.ok(control.label.trim() && control.outline === 'solid', JSON.stringify(control));
    id = control.id;
  }
  for (const id of ['list', 'page', 'zoom-in', 'stage', 'show-cost', 'play', 'step-on']) assert.ok(reached.includes(id), id);
});

test('a narrow window has the list and a usable page on its first screen, and nothing beside it', async (page) => {
  await choose(page, 'injected');
  const stage = await page.locator('#stage').boundingBox();
  assert.ok(stage.width === 390 && stage.height > 300 && stage.y + stage.height <= 844, JSON.stringify(stage));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
}, NARROW);

test('in a narrow window, what a link shows comes into view', async (page) => {
  await page.click('#show-cost');
  for (const table of ['#largest-slots', '#page-costs']) {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await page.locator(`${table} button`).last().click();
    await assertInWindow(page, '#stage');
  }
  await page.click('#show-details');
  await choose(page, 'twins/a');
  await page.click('#facts button:has-text("twins/c")');
  await assertInWindow(page, '#chosen');
}, { width: 820, height: 400 });
