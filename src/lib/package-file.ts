import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const require = createRequire(import.meta.url);

/** Found by name, since a module lies at one depth in the source and at another in the bundle. */
const ROOT = dirname(require.resolve('#package.json'));

/** Where a file that ships in this package is, given its path from the package's root. */
export function packageFile(path: string): string {
  return join(ROOT, path);
}
