// Keeps a dev server's page current: a bake reloads it, and a failure shows in Vite's overlay.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { bake } from './bake.js';

/** A report gives each problem an indented line, which starts with the file if there is one. */
function fileIn(report, base) {
  const subjects = [...report.matchAll(/^ {2}(.+?)(?::\d+)*(?: {3}|$)/gm)].map(([, subject]) => resolve(base, subject));
  return subjects.find((file) => existsSync(file) && statSync(file).isFile());
}

function filesIn(folder) {
  if (!folder || !existsSync(folder)) return [];
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

/** Resolves after the first bake, also a failed one, to a function that stops the watching. */
export function watch(server, { request, awaited }, log) {
  const { publicDir } = server.config;
  let served = new Set(filesIn(publicDir));
  let overlay = null;
  let state = 'starting';

  const show = (report) => {
    const err = { plugin: 'sprite-atlas', message: report, stack: '', id: fileIn(report, request.baseDirectory) };
    overlay = report ? { type: 'error', err } : null;
    if (state === 'watching') server.ws.send(overlay ?? { type: 'full-reload' });
  };
  // Vite serves only the public files that it has heard of, and its own watcher may be slower than the page.
  const announceNewFiles = () => {
    const files = filesIn(publicDir);
    files.filter((file) => !served.has(file)).forEach((file) => server.watcher.emit('add', file));
    served = new Set(files);
  };
  server.ws.on('connection', (socket) => overlay && socket.send(JSON.stringify(overlay)));
  server.watcher.on('addDir', (folder) => awaited.includes(resolve(folder)) && server.restart());

  return new Promise((started, failed) => {
    let lastError = '';
    const java = bake({ ...request, watch: true }, (kind, text) => {
      lastError = kind === 'error' ? text : lastError;
      if (kind !== 'settled') return log(kind, text);
      announceNewFiles();
      show(text);
      state = state === 'starting' ? 'watching' : state;
      return started(stop);
    });
    function stop() {
      state = 'stopped';
      java.stop();
      return java.ended;
    }
    java.ended.then(() => {
      failed(new Error(lastError || 'atlas() could not start.'));
      if (state === 'watching') show('Java has ended, so saves are no longer baked. Restart Vite.');
    }, failed);
  });
}
