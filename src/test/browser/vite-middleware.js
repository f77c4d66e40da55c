// Opens and closes Vite without an HTTP server. Node ends only if the watcher does.
// Usage: node vite-middleware.js PROJECT_FOLDER
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

const project = process.argv[2];
const { createServer } = await import(pathToFileURL(createRequire(`${project}/`).resolve('vite')));
const server = await createServer({ root: project, server: { middlewareMode: true, ws: false } });
await server.restart();
await server.close();
console.log('closed');
