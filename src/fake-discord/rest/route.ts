import type { World } from '../state/world.js';
import type { Payload } from './payload.js';
import type { RateLimits } from './rate-limits.js';

export interface Call extends Payload {
  world: World;
  params: Record<string, string | undefined>;
  query: URLSearchParams;
  limits: RateLimits;
  /** Sent with the reply, whether it succeeds or not. */
  headers: Record<string, string>;
}

export interface Route {
  method: string;
  /** Spelled as in Discord's OpenAPI file. */
  path: string;
  /** Returns the reply's body, or nothing for a 204. */
  handle: (call: Call) => object | undefined;
}

export function route(method: string, path: string, handle: Route['handle']): Route {
  return { method, path, handle };
}

export type Router = (method: string, path: string) => { route: Route; params: Call['params'] } | undefined;

export function routerFor(routes: readonly Route[]): Router {
  const patterns = routes.map((it) => {
    const source = it.path.replace(/\{(\w+_id)\}/g, '(?<$1>\\d+)').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)');
    return { route: it, pattern: new RegExp(`^/api/v10${source}$`) };
  });
  return (method, path) => {
    const plain = path.replace('%40', '@');
    for (const { route, pattern } of patterns) {
      const match = route.method === method && pattern.exec(plain);
      if (match) return { route, params: match.groups ?? {} };
    }
    return undefined;
  };
}
