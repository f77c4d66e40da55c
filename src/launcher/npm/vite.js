import { once } from 'node:events';
import { resolve } from 'node:path';
import { launch } from './launch.js';

/**
 * A Vite plugin that packs sprites before each build. Under the dev server, it reloads the page after each saved sprite.
 * Every setting but the two folders is a parameter of `pack`, as in `atlas({ formats: 'pixi', trim: true })`.
 */
export default function atlas({ sourceDirectory = 'art', outputDirectory = 'public/gfx', ...settings } = {}) {
  const options = Object.entries(settings).filter(([, value]) => value !== undefined && value !== null);
  const words = [sourceDirectory, outputDirectory, ...options.map(([name, value]) => `--${name}=${value}`)];
  // Two for a moment, since a restart opens the new server before it closes the old one.
  const watchers = [];
  let cwd;
  return {
    name: 'sprite-atlas',
    // So early, since Vite lists the public folder only once.
    async config({ root = '.' }, { command, isPreview }) {
      cwd = resolve(root);
      if (isPreview) return;
      const [status] = await once(launch(['pack', ...words], { cwd, stdio: 'inherit' }), 'exit');
      // The dev server stays up, so that the next save can mend the art.
      if (status !== 0 && (command === 'build' || status !== 1)) throw new Error('The sprites could not be packed.');
    },
    configureServer(server) {
      watchers.push(launch(['watch', '--endWithInput', ...words], { cwd, stdio: ['pipe', 'inherit', 'inherit'] }));
      // The manifest is the last file of a bake.
      server.watcher.on('all', (event, file) => file.endsWith('.manifest') && server.ws.send({ type: 'full-reload' }));
    },
    // Also when a dev server closes.
    closeBundle() {
      watchers.shift()?.stdin.end();
    },
  };
}
