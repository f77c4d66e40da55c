import type { Plugin } from 'vite';
import type { AssetsSettings, PackSettings } from './settings.js';

type Format = 'pixi' | 'phaser' | 'css' | 'starling' | 'libgdx';

/** The settings of the atlas, and under `assets` those of the other assets. A path starts beside `package.json`. */
export interface Settings extends PackSettings {
  /** The folder of sprites. By default, `art`. */
  sourceDirectory?: string | undefined;
  /** Where the atlas goes. By default, `gfx` in Vite's `publicDir`. */
  outputDirectory?: string | undefined;
  /** The exports to write. By default, that of the engine which `package.json` names. */
  formats?: Format | readonly Format[] | undefined;
  /** How to bake maps, sounds and other files into Vite's `publicDir`. `directories` is `assets` by default. `false` bakes none. */
  assets?: (AssetsSettings & { directories?: string | readonly string[] | undefined }) | false | undefined;
  /** The folder for the cache, the preview and the generated names. By default, `.atlas`. */
  buildDirectory?: string | undefined;
  /** Ignores the cache, and replaces baked files that were edited. */
  force?: boolean | undefined;
  /** Bakes nothing. */
  skip?: boolean | undefined;
  /** Prints only warnings and errors. */
  quiet?: boolean | undefined;
}

/** Packs `art` and bakes `assets` for each build, and after each save under the dev server. */
export default function atlas(settings?: Settings): Plugin;
