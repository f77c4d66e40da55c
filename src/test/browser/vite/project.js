// A copy of an example with its packages installed, which ViteIT names in VITE_PROJECT.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';

const installed = process.env.VITE_PROJECT;
const load = (name) => import(pathToFileURL(createRequire(`${installed}/`).resolve(name)));
const PATIENCE_MILLIS = 60_000;

export const vite = await load('vite');
export const atlas = (await load('atlas-maven-plugin/vite')).default;
/** A PNG of 16 by 16 pixels, all of which have the colour MAGENTA. */
export const repainted = readFileSync(join(installed, '..', 'repainted.png'));
export const MAGENTA = 'fa03c9ff';

/** A fresh copy, for one test. */
export function project() {
  const root = mkdtempSync(`${installed}-`);
  cpSync(installed, root, { recursive: true, filter: (file) => !file.endsWith('node_modules') });
  symlinkSync(join(installed, 'node_modules'), join(root, 'node_modules'), 'junction');
  const at = (name) => join(root, name);
  const text = (name) => readFileSync(at(name), 'utf8');
  const save = (name, content) => {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at('saving'), content);
    renameSync(at('saving'), at(name));
  };
  return {
    root, at, text, save,
    has: (name) => existsSync(at(name)),
    bytes: (name) => readFileSync(at(name)),
    replace(name, old, fresh) {
      assert.ok(text(name).includes(old), `${name} has ${old}`);
      save(name, text(name).replace(old, fresh));
    },
    /** Without the bundled code. */
    shipped: () => readdirSync(at('dist'), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !entry.name.endsWith('.js'))
      .map((entry) => relative(at('dist'), join(entry.parentPath, entry.name)))
      .sort(),
    /** Vite's configuration, with the plugin passed inline. */
    config: (settings, more) => ({ root, configFile: false, base: './', logLevel: 'silent', plugins: [atlas(settings)], ...more }),
    tsc: () => spawnSync('node', ['node_modules/typescript/bin/tsc'], { cwd: root, encoding: 'utf8' }),
  };
}

/** Returns the first answer that is not falsy. */
export async function until(what, ask) {
  for (const deadline = Date.now() + PATIENCE_MILLIS; Date.now() < deadline; await sleep(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}`);
}
