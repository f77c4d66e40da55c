'use strict';
// Names come from files, so they only ever reach the page through textContent.
const LISTED_SPRITES = 50;
const PLAYED_ANIMATIONS = 30;
const SVG = 'http://www.w3.org/2000/svg';

const byId = (id) => document.getElementById(id);
const atlas = JSON.parse(byId('atlas').textContent);
const images = [...byId('images').children];
const spritesByName = new Map(atlas.sprites.map((sprite) => [sprite.name, sprite]));
const area = ({ w, h }) => w * h;
const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;
const percent = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
let players = [];

function add(parent, tag, text = '') {
  const element = parent.appendChild(document.createElement(tag));
  element.textContent = text;
  return element;
}

function describe({ name, frame, sourceSize, trimmed, rotated, page }) {
  const notes = [`${frame.w}x${frame.h} at ${frame.x},${frame.y} on ${atlas.pages[page].image}`];
  if (trimmed) notes.push(`trimmed from ${sourceSize.w}x${sourceSize.h}`);
  if (rotated) notes.push('rotated');
  return `${name}    ${notes.join(', ')}`;
}

function outline(sprite) {
  const { x, y, w, h } = sprite.frame;
  const rect = document.createElementNS(SVG, 'rect');
  Object.entries({ x, y, width: sprite.rotated ? h : w, height: sprite.rotated ? w : h })
    .forEach(([key, value]) => rect.setAttribute(key, value));
  rect.onmouseenter = () => { byId('status').textContent = describe(sprite); };
  return rect;
}

function showPages() {
  // Merged sprites share a place, and so an outline.
  const places = atlas.pages.map(() => new Map());
  for (const sprite of atlas.sprites) {
    const key = `${sprite.frame.x},${sprite.frame.y}`;
    if (!places[sprite.page].has(key)) places[sprite.page].set(key, { rect: outline(sprite), pixels: area(sprite.frame) });
    sprite.rect = places[sprite.page].get(key).rect;
  }
  atlas.pages.forEach((page, index) => {
    page.used = sum([...places[index].values()].map((place) => place.pixels));
    add(byId('pages'), 'h2', `${page.image}, ${page.size.w}x${page.size.h}, ${percent(page.used, area(page.size))} sprite pixels`);
    page.element = add(byId('pages'), 'div');
    page.element.className = 'page';
    const svg = document.createElementNS(SVG, 'svg');
    svg.setAttribute('viewBox', `0 0 ${page.size.w} ${page.size.h}`);
    places[index].forEach((place) => svg.append(place.rect));
    page.element.append(images[index], svg);
  });
  const occupancy = percent(sum(atlas.pages.map((page) => page.used)), sum(atlas.pages.map((page) => area(page.size))));
  byId('name').textContent = atlas.name;
  document.title = `${atlas.name} - atlas preview`;
  byId('summary').textContent = [count(atlas.sprites.length, 'sprite'), count(atlas.animations.length, 'animation'),
    count(atlas.pages.length, 'page'), `${occupancy} sprite pixels`].join(', ');
}

function zoom() {
  const scale = 2 ** byId('zoom').value;
  byId('zoom-text').textContent = `${100 * scale}%`;
  for (const { element, size } of atlas.pages) {
    element.style.width = `${size.w * scale}px`;
    element.style.height = `${size.h * scale}px`;
  }
}

function choose(sprite) {
  document.querySelector('.chosen')?.classList.remove('chosen');
  sprite.rect.classList.add('chosen');
  sprite.rect.scrollIntoView({ block: 'center', inline: 'center' });
  byId('status').textContent = describe(sprite);
}

function search() {
  const query = byId('search').value.trim().toLowerCase();
  const matches = (item) => item.name.toLowerCase().includes(query);
  const found = atlas.sprites.filter(matches);
  const foundRects = new Set(found.map((sprite) => sprite.rect));
  for (const { rect } of atlas.sprites) {
    rect.classList.toggle('dimmed', !foundRects.has(rect));
    rect.classList.toggle('found', query !== '' && foundRects.has(rect));
  }
  byId('list-title').textContent = query ? `${count(found.length, 'sprite')} found, largest first` : 'Largest sprites';
  byId('sprites').replaceChildren();
  for (const sprite of found.sort((a, b) => area(b.frame) - area(a.frame)).slice(0, LISTED_SPRITES)) {
    const button = add(add(byId('sprites'), 'li'), 'button');
    add(button, 'span', sprite.name);
    add(button, 'span', `${sprite.frame.w}x${sprite.frame.h}`);
    button.onclick = () => choose(sprite);
  }
  showAnimations(atlas.animations.filter(matches));
}

function showAnimations(animations) {
  byId('animations').replaceChildren();
  players = animations.slice(0, PLAYED_ANIMATIONS).map(({ name, frames }) => {
    const figure = add(byId('animations'), 'figure');
    const canvas = add(figure, 'canvas');
    const sizes = frames.map((frame) => spritesByName.get(frame.sprite).sourceSize);
    canvas.width = sizes.reduce((most, size) => Math.max(most, size.w), 1);
    canvas.height = sizes.reduce((most, size) => Math.max(most, size.h), 1);
    add(figure, 'figcaption', name);
    return { canvas, frames, period: sum(frames.map((frame) => frame.ms)) };
  });
  if (animations.length === 0) add(byId('animations'), 'span', 'None');
  if (animations.length > players.length) add(byId('animations'), 'span', `Search for the other ${animations.length - players.length}`);
}

function draw(canvas, { frame, spriteSourceSize, rotation, rotated, page }) {
  const context = canvas.getContext('2d');
  context.reset();
  context.translate(spriteSourceSize.x, spriteSourceSize.y);
  if (rotation === 'cw') context.transform(0, -1, 1, 0, 0, frame.h);
  if (rotation === 'ccw') context.transform(0, 1, -1, 0, frame.w, 0);
  const [width, height] = rotated ? [frame.h, frame.w] : [frame.w, frame.h];
  context.drawImage(images[page], frame.x, frame.y, width, height, 0, 0, width, height);
}

function play(now) {
  for (const player of players) {
    let left = now % player.period;
    const frame = player.frames.find(({ ms }) => (left -= ms) < 0);
    if (frame !== player.shown) draw(player.canvas, spritesByName.get(frame.sprite));
    player.shown = frame;
  }
  requestAnimationFrame(play);
}

showPages();
const room = byId('pages');
const { w, h } = atlas.pages[0].size;
byId('zoom').value = Math.floor(Math.log2(Math.min((room.clientWidth - 32) / w, (2 * room.clientHeight) / h)));
byId('zoom').oninput = zoom;
byId('search').oninput = search;
byId('outlines').onchange = () => room.classList.toggle('outlined', byId('outlines').checked);
room.classList.add('outlined');
zoom();
search();
window.onload = () => requestAnimationFrame(play);
