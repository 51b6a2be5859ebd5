// Bundles src/ into dist/. Loading a few files instead of hundreds saves start-up time and memory.
import { readdirSync, readFileSync } from 'node:fs';
import { build } from 'rolldown';

const ENTRIES = [
  'cli',
  'reports/worker/main',
  // The tests, the crash run and the migration script reach into the build here.
  'discord/reachability',
  'discord/sender',
  'runtime/queue',
  'sandbox/page/server',
  'store/sqlite/migrate',
  'store/migrations',
  'store/postgres/migrate',
  'terminal/start',
];

const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** What `dependencies` lists is installed. Any other library that src/ imports is copied in, as far as it is used. */
const isInstalled = (/** @type {string} */ id) =>
  Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`));

/** @type {import('rolldown').Plugin} */
const licences = {
  name: 'licences',
  generateBundle() {
    const folders = [...this.getModuleIds()].flatMap(
      (id) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? [],
    );
    const notices = [...new Set(folders)].sort().map((folder) => {
      const { name, version } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
      const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
      if (!licence) throw new Error(`${name} has no licence file, so list it under dependencies instead`);
      return `${name} ${version}\n\n${readFileSync(`${folder}/${licence}`, 'utf8')}`;
    });
    this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-LICENCES.txt', source: notices.join('\n\n') });
  },
};

const REQUIRED = '\0discord.cjs';

/**
 * To `import` discord.js, Node would first scan all its sources for their exports, which `require` does not.
 * @type {import('rolldown').Plugin}
 */
const requireDiscord = {
  name: 'require-discord',
  resolveId(id, importer) {
    if (id === 'discord.js') return importer === REQUIRED ? { id, external: true } : REQUIRED;
  },
  load: (id) => (id === REQUIRED ? "module.exports = require('discord.js');" : null),
};

await build({
  input: Object.fromEntries(ENTRIES.map((name) => [name, `src/${name}.ts`])),
  platform: 'node',
  external: (id) => id !== 'discord.js' && isInstalled(id),
  plugins: [requireDiscord, licences],
  output: { dir: 'dist', chunkFileNames: 'chunks/[name]-[hash].js', comments: false },
});
