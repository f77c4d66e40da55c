// This runs in the page, with the code of docs/assets.md. The class Levels makes the map, which is green all over.

export async function countSeamsWithPhaser(folder) {
  const side = 64;
  const scene = await new Promise((created) => new Phaser.Game({
    type: Phaser.WEBGL, width: side, height: side, antialias: true, roundPixels: false, audio: { noAudio: true }, loader: { path: folder },
    scene: {
      preload() {
        this.load.tilemapTiledJSON('cave', 'levels/cave.tmj');
        this.load.image('tiles', 'levels/tiles.png');
      },
      create() {
        const map = this.make.tilemap({ key: 'cave' });
        map.createLayer('ground', map.addTilesetImage('tiles', 'tiles'));
        created(this);
      },
    },
  }));
  const { game } = scene;
  const { gl } = game.renderer;
  const pixels = new Uint32Array(side * side);
  let count = 0;
  for (let step = 0; step < 100; step++) {
    scene.cameras.main.setZoom(0.5 + step / 32 + (step % 2) * 0.0037).centerOn(192.3, 191.6);
    game.step(step, 1);
    gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
    if (pixels.some((pixel) => pixel !== 0xFF00FF00)) count++;
  }
  game.destroy(true);
  return count;
}
