import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';

/**
 * Any site can make a browser call a loopback port. Its Origin gives it away, or its Host does if it has pointed its
 * own name at 127.0.0.1.
 */
export function isOwnRequest({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort ?? 0}`).host);
  return hosts.includes(host ?? '') && (origin === undefined || origin === `http://${host}`);
}

export function refuseUpgrade(socket: Duplex): void {
  socket.on('error', () => socket.destroy());
  socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n', () => socket.destroy());
}
