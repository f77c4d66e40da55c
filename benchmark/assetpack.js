// Packs src/main/sprites, with AssetPack's texture packer alone at one resolution. Usage: node assetpack.js
import { AssetPack } from '@assetpack/core';
import { texturePacker } from '@assetpack/core/texture-packer';

await new AssetPack({
  entry: 'src/main',
  output: 'peer',
  cache: false,
  assetSettings: [{ files: ['sprites'], metaData: { tps: true } }],
  pipes: [texturePacker({ resolutionOptions: { resolutions: { default: 1 }, maximumTextureSize: 2048 } })],
}).run();
