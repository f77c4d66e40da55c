// This runs in the page, with the loading code of docs/engines.md. It takes the name of a variant, and loads it without and
// then with PixiJS's support for KTX 2. Each time, it gives the pages that were chosen, and pictures of the sprite "disc".

export async function drawBasisWithPixi(name) {
  PIXI.setKTXTranscoderPath({ jsUrl: `${location.origin}/transcoders/ktx/libktx.js`, wasmUrl: `${location.origin}/transcoders/ktx/libktx.wasm` });
  const app = new PIXI.Application();
  await app.init({ preference: 'webgl', antialias: false });

  async function draw() {
    PIXI.Assets.reset();
    const first = await PIXI.Assets.load({ alias: name, src: [`${name}.pixi.basis.json`, { src: `${name}.pixi.json`, format: 'png' }] });
    const sheets = [first, ...first.linkedSheets];
    const texture = sheets.map((sheet) => sheet.textures.disc).find(Boolean);
    const picture = (options) => {
      const stage = new PIXI.Container();
      stage.addChild(new PIXI.Graphics().rect(0, 0, 64, 64).fill('white'), new PIXI.Sprite({ texture, ...options }));
      return app.renderer.extract.canvas({ target: stage, frame: new PIXI.Rectangle(0, 0, 64, 64) }).toDataURL();
    };
    return {
      pages: sheets.map((sheet) => sheet.textureSource.label.split('.').pop()),
      levels: texture.source.mipLevelCount,
      whole: picture({}),
      small: picture({ scale: 0.25 }),
    };
  }

  // What "import 'pixi.js/ktx2'" adds.
  const support = [PIXI.loadKTX2, PIXI.resolveCompressedTextureUrl, PIXI.detectCompressed];
  PIXI.extensions.remove(...support);
  const without = await draw();
  PIXI.extensions.add(...support);
  return { without, with: await draw(), glError: app.renderer.gl.getError() };
}
