// The plugin among Vite's settings and hooks, in the PixiJS example.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { test } from 'node:test';
import { project, repainted, until, vite } from './project.js';

const NO_SOCKETS = { server: { middlewareMode: true, ws: false }, optimizeDeps: { noDiscovery: true } };

/** A page without the engine, which takes long to bundle. */
function bareProject() {
  const game = project();
  game.save('src/main.ts', '');
  return game;
}

const hasSprite = (game, folder, name) => game.has(`${folder}/gfx/atlas.pixi.json`) && game.text(`${folder}/gfx/atlas.pixi.json`).includes(`"${name}"`);

test("paths start beside package.json, and the user's public files stay", async () => {
  const game = bareProject();
  game.save('src/index.html', '<title>Game</title>');
  game.save('src/static/gfx/logo.png', repainted);
  game.save('assets/note.txt', 'baked');
  const config = () => game.config({}, { root: game.at('src'), publicDir: 'static', build: { outDir: '../dist', emptyOutDir: true } });
  const atlasFiles = ['gfx/atlas.pixi.json', 'gfx/atlas.png', 'gfx/font.pixi.fnt', 'gfx/logo.png', 'index.html'];
  await vite.build(config());
  assert.deepEqual(game.shipped(), [...atlasFiles, 'note.txt', 'pixi-manifest.json']);

  rmSync(game.at('.atlas'), { recursive: true });
  rmSync(game.at('assets'), { recursive: true });
  game.save('art/new.png', repainted);
  await vite.build(config());
  assert.deepEqual(game.shipped(), [...atlasFiles, 'pixi-manifest.json']);
  assert.ok(hasSprite(game, 'dist', 'new'));

  game.save('src/static/note.txt', 'mine');
  game.save('assets/note.txt', 'baked');
  await assert.rejects(vite.build(config()), /static\/note\.txt/);
  assert.equal(game.text('src/static/note.txt'), 'mine');
});

test('the released settings work, also over an atlas that pack wrote in place', async () => {
  const game = bareProject();
  renameSync(game.at('art'), game.at('sprites'));
  await vite.build(game.config({ formats: 'pixi', sourceDirectory: 'sprites', outputDirectory: 'elsewhere' }));
  assert.ok(game.has('elsewhere/atlas.manifest'));

  rmSync(game.at('.atlas'), { recursive: true });
  cpSync(game.at('elsewhere'), game.at('public/gfx'), { recursive: true });
  await vite.build(game.config({ formats: 'pixi', trim: true, pivot: '0.5,1', padding: 3, sourceDirectory: 'sprites', outputDirectory: 'public/gfx' }));
  assert.deepEqual(game.shipped(), ['gfx/atlas.pixi.json', 'gfx/atlas.png', 'gfx/font.pixi.fnt', 'index.html', 'pixi-manifest.json']);
  assert.notDeepEqual(game.bytes('dist/gfx/atlas.png'), game.bytes('elsewhere/atlas.png'));
});

test("a sound's URL differs from its key, so that @pixi/sound keeps the key", async () => {
  const game = bareProject();
  game.save('assets/sfx/coin.wav', readFileSync('../../../examples/phaser-vite/assets/coin.wav'));
  await vite.build(game.config());
  const sounds = JSON.parse(game.text('dist/pixi-manifest.json')).bundles.find(({ name }) => name === 'sounds');
  assert.deepEqual(sounds.assets, [{ alias: 'sfx/coin.wav', src: [{ src: './sfx/coin.wav' }] }]);
});

test('a bad setting stops the dev server from starting', async () => {
  const config = bareProject().config({ trimm: true }, { ...NO_SOCKETS, server: { ...NO_SOCKETS.server, watch: null } });
  await assert.rejects(vite.createServer(config), /trimm +is not an option[^]*settings of atlas\(\)/);
});

test('build --watch follows new, repainted and mended art', async (t) => {
  const game = bareProject();
  const watcher = await vite.build(game.config({}, { build: { watch: {} } }));
  t.after(() => watcher.close());
  const events = [];
  watcher.on('event', ({ code }) => events.push(code));
  await until('the first build', () => events.includes('END'));

  // Early, since Rolldown's watcher can miss a file that arrives in the same instant as its folder.
  mkdirSync(game.at('art/deep'));
  const before = game.bytes('dist/gfx/atlas.png');
  game.save('art/world/tree.png', repainted);
  await until('the repainted sprite', () => events.at(-1) === 'END' && !game.bytes('dist/gfx/atlas.png').equals(before));
  game.save('art/deep/new.png', 'no picture');
  await until('the failure', () => events.includes('ERROR'));
  game.save('art/deep/new.png', repainted);
  await until('the new sprite', () => events.at(-1) === 'END' && hasSprite(game, 'dist', 'deep/new'));
});

test('saves are baked after a restart, and so is a new assets folder', async (t) => {
  const game = bareProject();
  const server = await vite.createServer(game.config({}, NO_SOCKETS));
  t.after(() => server.close());
  await server.restart();
  game.save('art/new.png', repainted);
  await until('the new sprite', () => hasSprite(game, 'public', 'new'));

  const first = server.config;
  game.save('assets/note.txt', 'baked');
  await until('the new asset', () => game.has('public/note.txt') && server.config !== first);
});

test("Vitest's server starts no Java", async () => {
  const game = bareProject();
  const config = game.config({}, NO_SOCKETS);
  await (await vite.createServer({ ...config, plugins: [...config.plugins, { name: 'vitest' }] })).close();
  assert.equal(game.has('.atlas'), false);
});
