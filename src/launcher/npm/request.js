// Turns the plugin's settings into the request that the class PluginRequest reads.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

const FORMATS_BY_PACKAGE = { 'pixi.js': 'pixi', phaser: 'phaser' };
const LISTS_OF_PATHS = ['directories', 'templates', 'charactersFrom', 'fallback', 'includes', 'excludes'];

const isWithin = (path, folder) => relative(folder, path).split(sep)[0] !== '..' && !isAbsolute(relative(folder, path));

/** The nearest folder with a package.json, or else Vite's root. */
function projectFolder(root) {
  for (let folder = resolve(root); ; folder = dirname(folder)) {
    if (existsSync(join(folder, 'package.json'))) return folder;
    if (folder === dirname(folder)) return resolve(root);
  }
}

function formatsOfEngines(base) {
  const file = join(base, 'package.json');
  const json = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, '')) : {};
  const packages = { ...json.dependencies, ...json.devDependencies, ...json.peerDependencies };
  return Object.keys(FORMATS_BY_PACKAGE).filter((name) => name in packages).map((name) => FORMATS_BY_PACKAGE[name]);
}

/** As on the command line, commas part the items of a list. In an array, a path may hold a comma. */
function textOf(name, value) {
  if (!LISTS_OF_PATHS.includes(name)) return String(value);
  return (Array.isArray(value) ? value : String(value).split(/\s*,\s*/)).join('\n');
}

function job(goal, settings) {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined && value !== null);
  return { goal, id: goal, typed: Object.fromEntries(given.map(([name, value]) => [name, textOf(name, value)])) };
}

/** Returns the request, the warnings about the settings, and the default folders that would add a job if they were there. */
export function plan(settings, { root, publicDir }) {
  const { assets, buildDirectory = '.atlas', force = false, sourceDirectory, outputDirectory, formats, ...packing } = settings;
  const base = projectFolder(root);
  const at = (...path) => resolve(base, ...path);
  const shown = (path) => relative(base, at(path)).replaceAll(sep, '/') || '.';
  const baked = at(buildDirectory, 'site');
  const exports = [formats ?? formatsOfEngines(base)].flat().filter((format) => format !== 'none');
  const common = { formats: [...exports, 'typescript'] };

  // A folder that Vite already ships as it is holds no sources.
  const mayBake = assets !== false && publicDir && !isWithin(at('assets'), publicDir) && !isWithin(publicDir, at('assets'));
  const bakes = Boolean(assets) || (mayBake && existsSync(at('assets')));
  // With neither folder, the bake says what is missing.
  const packs = Boolean(sourceDirectory) || existsSync(at('art')) || !bakes;
  if (!publicDir && (bakes || !outputDirectory)) throw new Error("atlas() bakes into Vite's publicDir, which is turned off. Set publicDir to a folder.");

  const jobs = [];
  if (packs) {
    const output = outputDirectory ? at(outputDirectory) : join(publicDir, 'gfx');
    const into = publicDir && isWithin(output, publicDir) ? join(baked, relative(publicDir, output)) : output;
    jobs.push(job('pack', { ...packing, ...common, sourceDirectory: shown(sourceDirectory ?? 'art'), outputDirectory: shown(into) }));
  }
  if (bakes) {
    const own = { directories: assets?.directories ?? 'assets', outputDirectory: shown(baked) };
    jobs.push(job('assets', { ...common, failOnWarning: packing.failOnWarning, ...assets, ...own }));
  }

  const sources = jobs.flatMap(({ typed }) => (typed.sourceDirectory ?? typed.directories).split('\n'));
  const mirror = publicDir ? { from: [shown(baked)], to: shown(publicDir), state: shown(at(buildDirectory, 'copies')), sources } : null;
  const lacksEngine = packs && !formats && !packing.templates && exports.length === 0;
  return {
    request: { tool: 'VITE', baseDirectory: base, buildDirectory: at(buildDirectory), force, jobs, libraries: [], mirror },
    warnings: lacksEngine ? ['package.json names neither pixi.js nor phaser, so the atlas is exported for no engine. Set formats.'] : [],
    awaited: [...(packs ? [] : [at('art')]), ...(mayBake && !bakes ? [at('assets')] : [])],
  };
}
