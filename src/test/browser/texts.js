// These run in the page, with the code of docs/text.md. Each gives pictures for the class Lettered to judge.

export async function drawTextWithPixi() {
  const app = new PIXI.Application();
  await app.init({ preference: 'webgl', antialias: false });
  const draw = async (file, resolution, text, style) => {
    await PIXI.Assets.load(file);
    const stage = new PIXI.Container();
    stage.addChild(new PIXI.BitmapText({ text, style, x: 8, y: 8 }));
    const frame = new PIXI.Rectangle(0, 0, 512 / resolution, 192 / resolution);
    return app.renderer.extract.canvas({ target: stage, frame, resolution, clearColor: '#000000' }).toDataURL();
  };
  // As a game of pixel art loads its sprites. The distance field is among them.
  await PIXI.Assets.load({ src: 'text.pixi.json', data: { textureOptions: { scaleMode: 'nearest' } } });
  const sentence = 'AVATAR, To Wave.\nAjoy Жук 19';
  return {
    sentence1: await draw('ui-20.pixi.fnt', 1, sentence, { fontFamily: 'ui-20', fontSize: 20 }),
    sentence2: await draw('ui-20@2x.pixi.fnt', 2, sentence, { fontFamily: 'ui-20', fontSize: 20 }),
    mixed: await draw('mixed/talk-32.pixi.fnt', 1, 'I ❤ Жук and 日本のねこ.', { fontFamily: 'mixed/talk-32', fontSize: 32 }),
    field: await draw('more/field-32.pixi.fnt', 1, 'Sharp', { fontFamily: 'more/field-32', fontSize: 128 }),
  };
}

export async function drawTextWithPhaser() {
  const pictures = {};
  const sentence = 'AVATAR, To Wave.\nAjoy Жук 19';
  for (const [name, scale, font, size, text] of [
    ['sentence1', 1, 'ui-20', 20, sentence],
    ['sentence2', 2, 'ui-20', 20, sentence],
    ['mixed', 1, 'mixed/talk-32', 32, 'I ❤ Жук and 日本のねこ.'],
  ]) {
    const suffix = scale === 1 ? '' : '@2x';
    const scene = await new Promise((created) => new Phaser.Game({
      type: Phaser.WEBGL, width: 512, height: 192, audio: { noAudio: true },
      scene: {
        preload() {
          this.load.multiatlas('atlas', `smooth${suffix}.phaser.json`);
          this.load.xml('font-xml', `${font}${suffix}.phaser.fnt`);
        },
        create() { created(this); },
      },
    }));
    scene.cameras.main.setOrigin(0).setZoom(scale);
    Phaser.GameObjects.BitmapText.ParseFromAtlas(scene, font, 'atlas', font, 'font-xml');
    scene.add.bitmapText(8, 8, font, text, size);
    pictures[name] = await new Promise((taken) => scene.renderer.snapshot((image) => taken(image.src)));
    scene.game.destroy(true);
  }
  return pictures;
}
