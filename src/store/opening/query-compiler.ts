import { setFlagsFromString } from 'node:v8';

/**
 * Prisma's query compiler is WebAssembly, which V8 would optimise in the background at a cost of tens of megabytes.
 * Prisma keeps each query's plan, so that gains nothing. Call this before making a client, and no earlier: Node's own
 * modules load more slowly once a flag has changed.
 */
export function keepQueryCompilerSmall(): void {
  setFlagsFromString('--no-wasm-tier-up');
  setFlagsFromString('--no-wasm-dynamic-tiering');
}
