import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type OutgoingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { isOwnRequest, refuseUpgrade } from '../../fake-discord/own-origin.js';
import type { StandIn } from '../../fake-discord/stand-in.js';
import { MAX_FILE_BYTES } from '../../fake-discord/state/attachments.js';
import { packageFile } from '../../lib/package-file.js';
import { Tabs } from './tabs.js';
import type { PageHost } from './visit.js';

interface Served {
  headers: OutgoingHttpHeaders;
  body: Buffer;
}

const TYPES: Record<string, string> = {
  html: 'text/html; charset=utf-8',
  css: 'text/css; charset=utf-8',
  js: 'text/javascript; charset=utf-8',
  svg: 'image/svg+xml',
};

/** The name holds no slash and one dot, so it cannot leave the folder. */
async function pageFile(path: string): Promise<Served | undefined> {
  const [, name, ending = ''] = /^\/([a-z-]+\.(html|css|js|svg))$/.exec(path === '/' ? '/index.html' : path) ?? [];
  const body = name && (await readFile(packageFile(`dist/sandbox/page/client/${name}`)).catch(() => undefined));
  return body ? { headers: { 'Content-Type': TYPES[ending] }, body } : undefined;
}

/** Always as a download, so that no attachment is ever run as a page of this origin. */
function attachmentFile(discord: StandIn, path: string): Served | undefined {
  const [, personId, messageId = '', fileId] = /^\/files\/(\d+)\/(\d+)\/(\d+)$/.exec(path) ?? [];
  const message = discord.message(messageId);
  const file = message?.attachments.find(({ id }) => id === fileId);
  if (!message || !file || !discord.people.find(({ id }) => id === personId)?.canSee(message)) return undefined;
  const disposition = `attachment; filename*=UTF-8''${encodeURIComponent(file.filename).replaceAll("'", '%27')}`;
  return { headers: { 'Content-Type': file.contentType, 'Content-Disposition': disposition }, body: file.data };
}

/** The largest upload in base 64, with room for the rest of its command. */
export const MAX_REQUEST_BYTES = MAX_FILE_BYTES * 1.5;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
];

const HEADERS = {
  'Content-Security-Policy': POLICY.join('; '),
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cache-Control': 'no-store',
};

export interface PageServer {
  url: string;
  close(): Promise<void>;
}

/** No request here has a body: everything a visitor does goes over the socket. */
async function respond({ discord }: PageHost, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const refuse = (status: number, why: string): void =>
    void response.writeHead(status, { ...HEADERS, 'Content-Type': 'text/plain', Connection: 'close' }).end(why);
  if (!isOwnRequest(request)) return refuse(403, 'Open the address that the sandbox printed.');
  if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(405, 'Only GET is served.');
  const [path = ''] = (request.url ?? '').split('?');
  const file = attachmentFile(discord, path) ?? (await pageFile(path));
  if (!file) return refuse(404, 'There is nothing here.');
  response.writeHead(200, { ...HEADERS, ...file.headers }).end(file.body);
}

export async function servePage(host: PageHost, port: number): Promise<PageServer> {
  const server = createServer((request, response) => respond(host, request, response));
  await once(server.listen({ host: '127.0.0.1', port }), 'listening');

  // Not server-sent events: a browser allows six of those, and an organiser may want a tab for each person.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_REQUEST_BYTES });
  const tabs = new Tabs(host);
  server.on('upgrade', (request, socket, head) => {
    if (!isOwnRequest(request) || !request.headers.origin) return refuseUpgrade(socket);
    sockets.handleUpgrade(request, socket, head, (tab) => tabs.add(tab));
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = once(server.close(), 'close');
      for (const tab of sockets.clients) tab.terminate();
      server.closeAllConnections();
      await Promise.all([closed, tabs.close()]);
    },
  };
}
