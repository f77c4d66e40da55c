// A hero who walks on the spot. Under npm run dev, save a sprite, the map or its tileset, and it shows.
import * as Phaser from 'phaser';
import { AssetPaths } from '#names/assets';
import { Animations, Fonts, Sprites } from '#names/atlas';

class Meadow extends Phaser.Scene {
  preload() {
    this.load.pack('game', 'phaser-pack.json');
  }

  create() {
    this.cameras.main.setZoom(3).centerOn(120, 48);
    const map = this.make.tilemap({ key: AssetPaths.Levels.MEADOW_TMJ });
    map.createLayer('ground', map.addTilesetImage('tiles', AssetPaths.Levels.TILES_PNG)!);

    this.add.image(36, 80, 'atlas', Sprites.World.TREE);
    this.add.sprite(120, 80, 'atlas').play(Animations.Hero.WALK);
    this.add.bitmapText(8, 8, Fonts.FONT, 'CLICK FOR A COIN!');
    this.input.on('pointerdown', () => this.sound.play(AssetPaths.COIN_WAV));
  }
}

new Phaser.Game({ width: 720, height: 288, backgroundColor: '#9bd4f5', pixelArt: true, scene: Meadow });
