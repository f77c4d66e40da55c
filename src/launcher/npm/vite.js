import { existsSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { bake } from './bake.js';
import { watch } from './dev-server.js';
import { plan } from './request.js';

// The class CopyList keeps one of these files in publicDir, all of which Vite copies.
const LISTS = ['.gitignore', '.atlas-copies~'];
const LIST_HEADING = '# Written by the atlas plugin';

/** The Vite plugin. vite.d.ts describes its settings. */
export default function atlas({ skip = false, quiet = false, ...settings } = {}) {
  // By environment: one plugin can serve two servers, since a restart opens the new one before it closes the old.
  const stoppers = new WeakMap();
  const logTo = ({ logger }) => (level, text) => (level !== 'info' || !quiet) && logger[level](`[atlas] ${text}`);
  const planFor = (config) => {
    const planned = plan(settings, config);
    planned.warnings.forEach((warning) => logTo(config)('warn', warning));
    return planned;
  };

  return {
    name: 'sprite-atlas',

    async configureServer(server) {
      const isVitest = server.config.plugins.some(({ name }) => name.startsWith('vitest'));
      if (skip || isVitest) return;
      stoppers.set(server.environments.client, await watch(server, planFor(server.config), logTo(server.config)));
    },

    // Before Vite reads the generated names and copies publicDir. Under --watch, again for each rebuild.
    async buildStart() {
      const config = this.environment.getTopLevelConfig();
      if (skip || config.command !== 'build') return;
      const errors = [];
      const { ended } = bake(planFor(config).request, (kind, text) => {
        if (kind === 'error') errors.push(text);
        else if (kind !== 'source') logTo(config)(kind, text);
        else if (existsSync(text)) this.addWatchFile(text);
      });
      if (await ended !== 0) throw Object.assign(new Error(errors.join('\n') || 'Java ended before the bake did.'), { stack: '' });
    },

    writeBundle({ dir }) {
      const { root, publicDir } = this.environment.config;
      if (!dir || !publicDir || resolve(root, dir) === resolve(publicDir)) return;
      for (const list of LISTS.map((name) => resolve(root, dir, name))) {
        if (existsSync(list) && readFileSync(list, 'utf8').startsWith(LIST_HEADING)) rmSync(list);
      }
    },

    // Also when a dev server closes.
    async closeBundle() {
      await stoppers.get(this.environment)?.();
    },
  };
}
