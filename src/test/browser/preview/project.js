// Bakes the art that PreviewIT lays out. PreviewIT names its folder and the command line's jar.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

export const project = process.env.PROJECT;
export const command = (verb, name, ...options) => [
  // These bakes are over before the slower JIT would pay.
  '-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC',
  '-jar', process.env.ATLAS_JAR, verb, 'art', 'out', `--name=${name}`, '--preview', '--trim', '--mergeDuplicates',
  '--algorithm=tight', '--rotate', '--normalMapSuffix=_n', '--maxWidth=128', '--maxHeight=256', ...options];
export const bake = (name, ...options) => execFileSync('java', command('pack', name, ...options), { cwd: project, encoding: 'utf8', stdio: 'pipe' });

export const shapedCommand = (verb, name, ...options) => command(verb, name, ...options).map((word) => (word === 'art' ? 'shaped' : word));
export const bakeShaped = (name, ...options) => execFileSync('java', shapedCommand('pack', name, ...options), { cwd: project, stdio: 'pipe' });

export const letteredCommand = (verb, name, ...options) => command(verb, name, ...options).map((word) => (word === 'art' ? 'lettered' : word));
export const bakeLettered = (name) => execFileSync('java', letteredCommand('pack', name), { cwd: project, stdio: 'pipe' });

export const commandFrom = (folder, ...rest) => command(...rest).map((word) => (word === 'art' ? folder : word));
export const bakeFrom = (folder, ...rest) => execFileSync('java', commandFrom(folder, 'pack', ...rest), { cwd: project, stdio: 'pipe' });

export const art = (file) => join(project, 'art', file);
export const previews = join(project, '.atlas', 'atlas');
export const previewOf = (name) => join(previews, `${name}.html`);
