// For all the JavaScript in the repository. Run it from the root, as npm run lint does.
import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['**/target/', '**/build/', '**/dist/'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error', 'no-shadow': 'error', 'max-lines': ['error', 250], 'max-depth': ['error', 3] } },
  { languageOptions: { globals: globals.browser } },
  { files: ['benchmark/**', 'src/test/**', 'src/launcher/**'], languageOptions: { globals: { ...globals.node, PIXI: 'readonly', Phaser: 'readonly' } } },
];
