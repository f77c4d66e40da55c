// These run in the page, with the code of docs/assets.md.

// The class Levels makes the map, which is green all over.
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
    scene.cameras.main.setZoom(0.25 * 1.027 ** step).centerOn(192.3 + step * 0.137, 191.6 - step * 0.091);
    game.step(step, 1);
    gl.readPixels(0, 0, side, side, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
    if (pixels.some((pixel) => pixel !== 0xFF00FF00)) count++;
  }
  game.destroy(true);
  return count;
}

// Gives the lines that MapLoadersIT describes.
export async function readMapWithPhaser(name) {
  const scene = await new Promise((created) => new Phaser.Game({
    type: Phaser.CANVAS, audio: { noAudio: true },
    scene: {
      preload() {
        this.load.tilemapTiledJSON('level', name);
        this.load.image('tiles', 'tiles.png');
      },
      create() { created(this); },
    },
  }));
  const map = scene.make.tilemap({ key: 'level' });
  const tileset = map.addTilesetImage('tiles', 'tiles');
  const facts = [];
  const addValue = (key, value) => {
    if (Array.isArray(value)) value.forEach((item, index) => addValue(`${key}.${index}`, item.value));
    else if (typeof value === 'object') Object.entries(value).forEach(([member, inner]) => addValue(`${key}.${member}`, inner));
    else facts.push(`${key}=[${String(value).replaceAll('\n', '|')}]`);
  };
  const addProperties = (owner, properties = []) => properties.forEach((property) => addValue(`${owner} ${property.name}`, property.value));

  addProperties('map', map.properties);
  for (const { name: path, properties } of map.layers) {
    const layer = map.createLayer(path, tileset);
    const own = path.split('/').pop();
    // By place, since a layer of an infinite map counts its cells from its first chunk.
    const cells = [0, 1, 2, 3, 4, 5].map((cell) => layer.getTileAtWorldXY(4 * (cell % 3), 4 * Math.floor(cell / 3)));
    facts.push(`tiles ${own} ${cells.map((tile) => (tile ? `${tile.flipX ? '-' : ''}${tile.index}` : 0)).join(' ')}`);
    addProperties(`layer ${own}`, properties);
  }
  Object.entries(tileset.getTileProperties(2)).forEach(([key, value]) => addValue(`tile ${key}`, value));
  for (const object of map.objects.flatMap((layer) => layer.objects)) {
    const top = object.gid ? object.y - object.height : object.y;
    facts.push(`object ${object.name} ${object.type} ${object.x},${top} ${object.width}x${object.height} ${object.gid ?? 0}`);
    addProperties(`object ${object.name}`, object.properties);
    if (object.text) addValue(`object ${object.name} text`, object.text.text);
  }
  scene.game.destroy(true);
  return facts;
}
