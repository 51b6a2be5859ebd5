import { readFileSync } from 'node:fs';
import { packageFile } from '../lib/package-file.js';

export function packageVersion(): string {
  return JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version;
}
