// Runs a request in Java, and reads the lines of the class PluginLog.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { launch } from './launch.js';

const MARK = '\u001E';
const LINE_END = '\u001F';

/** Java passes over these words. The launcher tells a long job by them. */
function hintsForLauncher({ watch, jobs }) {
  const settings = jobs.flatMap(({ typed }) => Object.entries(typed));
  const plain = settings.filter(([, value]) => /^[\w.,]+$/.test(value.replaceAll(' ', '')));
  return watch ? ['--watch'] : plain.map(([name, value]) => `--${name}=${value.replaceAll(' ', '')}`);
}

/**
 * Calls `hear(kind, text)` for each message. Returns `stop`, which ends a request that watches, and `ended`, a promise of the exit status.
 */
export function bake(request, hear) {
  if (!existsSync(request.buildDirectory)) {
    mkdirSync(request.buildDirectory, { recursive: true });
    writeFileSync(join(request.buildDirectory, '.gitignore'), '*\n');
  }
  const file = join(request.buildDirectory, `request-${randomUUID()}.json`);
  writeFileSync(file, JSON.stringify(request));
  const java = launch(['--pluginRequest', file, ...hintsForLauncher(request)], { cwd: request.baseDirectory });
  const forget = () => rmSync(file, { force: true });
  java.stdout.once('data', forget);
  createInterface({ input: java.stdout }).on('line', (line) => {
    if (!line.startsWith(MARK)) return hear('info', line);
    const space = line.indexOf(' ');
    return hear(line.slice(1, space), line.slice(space + 1).replaceAll(LINE_END, '\n'));
  });
  // The launcher and the JVM write here, as when Java is missing.
  createInterface({ input: java.stderr }).on('line', (line) => hear(line.startsWith('error: ') ? 'error' : 'warn', line.replace(/^error: /, '')));
  return { stop: () => java.stdin.destroy(), ended: once(java, 'close').then(([status]) => status).finally(forget) };
}
