// These run in the page. Each loads an atlas by the engine's plain call, with the engine's default settings. It draws the
// white sprite "tile" side by side on black and the white "ball" on white, and gives the darkest level of each.

export async function findSeamsWithPixi(name) {
  const side = 64;
  const app = new PIXI.Application();
  await app.init({ width: side, height: side, preference: 'webgl' });
  const sheet = await PIXI.Assets.load(`${name}.pixi.json`);
  const darkest = {};
  for (const [sprite, background] of [['tile', 0], ['ball', 0xFFFFFF]]) {
    app.stage.removeChildren();
    app.renderer.background.color = background;
    for (let i = 0; i < 81; i++) app.stage.addChild(new PIXI.Sprite(sheet.textures[sprite])).position.set(16 * (i % 9), 16 * Math.floor(i / 9));
    darkest[sprite] = 255;
    for (const zoom of [0.5, 0.77, 1, 1.5, 3, 3.3]) {
      app.stage.scale.set(zoom);
      app.stage.position.set(-0.3);
      app.render();
      const { gl } = app.renderer;
      const levels = new Uint8Array(4 * side * side);
      gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, levels);
      darkest[sprite] = Math.min(darkest[sprite], ...levels);
    }
  }
  await PIXI.Assets.unload(`${name}.pixi.json`);
  return darkest;
}

export async function findSeamsWithPhaser(name) {
  const side = 64;
  const scene = await new Promise((created) => new Phaser.Game({
    type: Phaser.WEBGL, width: side, height: side, audio: { noAudio: true },
    scene: {
      preload() { this.load.multiatlas('art', `${name}.phaser.json`); },
      create() { created(this); },
    },
  }));
  const { game } = scene;
  const darkest = {};
  for (const [sprite, background] of [['tile', '#000000'], ['ball', '#ffffff']]) {
    const images = Array.from({ length: 81 }, (_, i) => scene.add.image(16 * (i % 9), 16 * Math.floor(i / 9), 'art', sprite).setOrigin(0));
    darkest[sprite] = 255;
    // Phaser multisamples, and so reads further into the padding when it zooms out.
    for (const zoom of name === 'padded' ? [0.5, 0.77] : [1, 1.5, 3, 3.3]) {
      scene.cameras.main.setBackgroundColor(background).setZoom(zoom).centerOn(72.3, 71.6);
      game.step(0, 1);
      const { gl } = game.renderer;
      const levels = new Uint8Array(4 * side * side);
      gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, levels);
      darkest[sprite] = Math.min(darkest[sprite], ...levels);
    }
    images.forEach((image) => image.destroy());
  }
  game.destroy(true);
  return darkest;
}
