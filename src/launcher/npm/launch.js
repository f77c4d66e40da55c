import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const launcher = (name) => fileURLToPath(new URL(`bin/${name}`, import.meta.url));

/** Starts the launcher with these words after it. */
export function launch(words, options) {
  if (process.platform !== 'win32') return spawn('/bin/sh', [launcher('atlas'), ...words], options);
  // Only cmd can start a .cmd file. An option's name stays outside the quotes, where the launcher can see it.
  const quoted = (word) => word.replace(/^(--\w+=)?(.*)$/s, (whole, name = '', value) => `${name}"${value.replace(/\\+$/, '$&$&')}"`);
  return spawn([launcher('atlas.cmd'), ...words].map(quoted).join(' '), { ...options, shell: true });
}
