// A hero who walks on the spot. Under npm run dev, save a file in art, and it shows.
import { AnimatedSprite, Application, Assets, BitmapText, type Container, Sprite, type Spritesheet } from 'pixi.js';
import { Animations, Fonts, Sprites } from '#names/atlas';

const TILE = 16;

async function start() {
  await Assets.init({ manifest: 'pixi-manifest.json' });
  await Assets.loadBundle('atlas');
  const sheet = Assets.get<Spritesheet>('atlas');

  const app = new Application();
  await app.init({ width: 720, height: 288, background: '#9bd4f5' });
  document.body.append(app.canvas);
  app.stage.scale.set(3);

  const place = (thing: Container, x: number, y: number) => app.stage.addChild(thing).position.set(x, y);
  for (let x = TILE / 2; x < 15 * TILE; x += TILE) place(Sprite.from(Sprites.World.GROUND), x, 6 * TILE);
  place(Sprite.from(Sprites.World.TREE), 36, 5 * TILE);
  place(new BitmapText({ text: 'HELLO, PIXI!', style: { fontFamily: Fonts.FONT, fontSize: 8, fill: 'white' } }), 8, 8);

  const { durations } = sheet.data.meta as { durations?: Record<string, number[]> };
  const walk = Animations.Hero.WALK;
  const hero = new AnimatedSprite(sheet.animations[walk].map((texture, i) => ({ texture, time: durations![walk][i] })));
  place(hero, 120, 5 * TILE);
  hero.play();
}

start();
