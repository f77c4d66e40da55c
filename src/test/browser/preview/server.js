// A static file server on the loopback address.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';

/** Returns its URL. It ends with the process. */
export async function serve(folder, { hiddenFiles }) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const content = (hiddenFiles || !pathname.includes('/.')) && await readFile(join(folder, pathname)).catch(() => undefined);
    response.writeHead(content ? 200 : 404, { 'Content-Type': pathname.endsWith('.js') ? 'text/javascript' : 'text/html' });
    response.end(content || '');
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}
