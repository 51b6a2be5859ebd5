import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { freePort, startPostgres, unprivileged } from '../../bench/postgres.js';
import { examineStore } from '../../src/store/opening/examine.js';
import { openStore } from '../../src/store/opening/open.js';
import { connect } from '../../src/store/postgres/connect.js';
import { POSTGRES } from '../support/scratch.js';
import { startEconomy } from '../support/tables.js';
import { openWorld } from '../support/world.js';

/* A server set up as the services set theirs up: encrypted connections only, a private certificate, and a pooler. */

const ONE_SHARD = { ids: [0], count: 1 };

describe.runIf(POSTGRES)('a managed PostgreSQL', () => {
  let folder: string;
  let server: Awaited<ReturnType<typeof startPostgres>>;
  let databases = 0;

  function certificate(name) {
    const files = ['-keyout', `${name}.key`, '-out', `${name}.crt`];
    const subject = ['-subj', `/CN=${name}`, '-addext', 'subjectAltName=DNS:localhost'];
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes'];
    execFileSync('openssl', ['req', '-x509', ...key, ...subject, ...files], { cwd: folder, stdio: 'ignore' });
    return join(folder, `${name}.crt`);
  }

  async function asAdmin(sql, database = 'postgres') {
    const admin = await connect(new URL(database, server.url).href);
    return (await admin.query(sql).finally(() => admin.end())).rows;
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'invisible-hand-test-'));
    chmodSync(folder, 0o755);
    server = await startPostgres({
      'server.crt': readFileSync(certificate('server'), 'utf8'),
      'server.key': readFileSync(join(folder, 'server.key'), 'utf8'),
      'postgresql.auto.conf': 'ssl = on\nfsync = off\n',
      'pg_hba.conf': 'host all postgres 127.0.0.1/32 trust\nhostssl all bot 127.0.0.1/32 scram-sha-256\n',
    });
    await asAdmin("CREATE ROLE bot LOGIN PASSWORD 'hunter2#'");
  });

  afterAll(() => {
    server.stop();
    rmSync(folder, { recursive: true });
  });

  async function database() {
    const name = `club${++databases}`;
    await asAdmin(`CREATE DATABASE ${name} OWNER bot`);
    return { name, url: `postgres://bot:hunter2%23@127.0.0.1:${new URL(server.url).port}/${name}` };
  }

  async function pooler(settings) {
    const port = await freePort();
    const file = join(folder, `${port}.ini`);
    writeFileSync(join(folder, 'users.txt'), '"bot" "hunter2#"\n');
    writeFileSync(
      file,
      `[databases]\n* = host=127.0.0.1 port=${new URL(server.url).port}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}
unix_socket_dir =\nauth_type = scram-sha-256\nauth_file = ${folder}/users.txt\nserver_tls_sslmode = require\n${settings}\n`,
    );
    const child = spawn('pgbouncer', [file], { ...unprivileged(), env: { PATH: `${process.env.PATH}:/usr/sbin` } });
    onTestFinished(() => void child.kill('SIGKILL'));
    for (let said = ''; !said.includes('process up'); ) said += await once(child.stderr, 'data');
    const { url } = await database();
    return Object.assign(new URL(url), { port }).href;
  }

  async function expectWorks(url) {
    expect(await examineStore(url)).toMatch(/^PostgreSQL answers/);
    const store = await openStore(url, ONE_SHARD);
    expect(await store.db.game.count().finally(() => store.close())).toBe(0);
  }

  async function expectRefused(url, cure) {
    for (const attempt of [() => examineStore(url), () => openStore(url, ONE_SHARD)]) {
      const { message } = await attempt().catch((error) => error);
      expect(message, url).toContain(cure);
      expect(message).toMatch(/^(?!.*hunter2).*DATABASE_URL/);
    }
  }

  async function expectGamePlays(databaseUrl) {
    const world = await openWorld({ databaseUrl });
    const table = await startEconomy(world, world.people(5), { rounds: 1 });
    await table.press(table.people[0], 'Steal', 'Bo');
    await world.restart();
    await table.timeUp();
    expect(table.last()).toContain('🏆 **Ana** wins');
    await world.down();
  }

  const schemasIn = async (name) =>
    (await asAdmin("SELECT schemaname FROM pg_tables WHERE tablename = 'Game'", name)).map((row) => row.schemaname);

  test('sslmode means what it means to psql', async () => {
    const { url } = await database();
    const authority = `sslrootcert=${folder}/server.crt`;
    for (const options of [
      'require',
      'prefer',
      'no-verify',
      'require&channel_binding=require',
      `verify-ca&${authority}`,
    ])
      await expectWorks(`${url}?sslmode=${options}`);
    const checked = `${url.replace('127.0.0.1', 'localhost')}?sslmode=verify-full&${authority}`;
    expect(await examineStore(checked)).toBe('PostgreSQL answers.');
    expect(await examineStore(`${url}?sslmode=require`)).toContain('only sslmode=verify-full makes sure');
  });

  test('a certificate that was to be checked is checked, and each refusal has its cure', async () => {
    const { url } = await database();
    const stranger = `sslrootcert=${certificate('stranger')}`;
    for (const options of [
      'verify-full',
      'verify-ca',
      'verify-full&sslrootcert=system',
      'require&sslaccept=strict',
      `require&${stranger}`,
    ])
      await expectRefused(`${url}?sslmode=${options}`, 'download your service’s CA certificate');
    await expectRefused(`${url}?sslmode=verify-full&sslrootcert=${folder}/server.crt`, 'is for another host');
    await expectRefused(`${url}?sslmode=verify-full&sslrootcert=${folder}/absent.crt`, 'cannot be read');
    await expectRefused(url, 'add ?sslmode=require');
    await expectRefused(`${POSTGRES}?sslmode=require`, 'sslmode=disable');
  });

  test('so has a wrong password, user, database, port or replica', async () => {
    const { name, url: plain } = await database();
    const url = `${plain}?sslmode=require`;
    await expectRefused(url.replace('%23', '%41'), 'percent-encode');
    await expectRefused(url.replace(':hunter2%23', ''), 'wants a user and a password');
    await expectRefused(url.replace('bot:hunter2%23', 'hunter2:bot'), 'allowed addresses');
    await expectRefused(url.replace(name, 'hunter2'), 'createdb');
    await expectRefused(Object.assign(new URL(url), { port: await freePort() }).href, 'check the host and port');
    await asAdmin(`ALTER DATABASE ${name} SET default_transaction_read_only = on`);
    await expectRefused(url, 'the address of the primary');
    await asAdmin(`ALTER DATABASE ${name} CONNECTION LIMIT 1`);
    await expectRefused(url, 'no connection to spare');
  });

  test('?schema= keeps the bot beside another program’s tables', async () => {
    const { name, url } = await database();
    await asAdmin('CREATE TABLE "Game" (id int); CREATE TABLE _prisma_migrations (id int)', name);
    await expectGamePlays(`${url}?sslmode=require&schema=Our%20games`);
    expect((await schemasIn(name)).sort()).toEqual(['Our games', 'public']);
  });

  test('tables that were made while ?schema= was ignored are still the ones used', async () => {
    const { name, url } = await database();
    await expectWorks(`${url}?sslmode=require`);
    await expectWorks(`${url}?sslmode=require&schema=games`);
    expect(await schemasIn(name)).toEqual(['public']);
    expect(await examineStore(`${url}?sslmode=require&schema=games`)).toContain('already in the schema public');
  });

  test('a user who owns only a schema of their own name uses that, and can make no other', async () => {
    const { name, url } = await database();
    await asAdmin(`ALTER DATABASE ${name} OWNER TO postgres; CREATE SCHEMA AUTHORIZATION bot`, name);
    await expectRefused(`${url}?sslmode=require&schema=games`, 'a schema that it owns');
    await expectWorks(`${url}?sslmode=require`);
    expect(await schemasIn(name)).toEqual(['bot']);
  });

  test('a small pooler in session mode serves, and still keeps two copies apart', async () => {
    const url = `${await pooler('pool_mode = session\ndefault_pool_size = 4')}?schema=games&connection_limit=2&pgbouncer=true`;
    await expectGamePlays(url);
    const store = await openStore(url, ONE_SHARD);
    await expect(openStore(url, ONE_SHARD)).rejects.toThrow('Another copy of the bot');
    await store.close();
    await expectRefused(`${url}&options=-c%20search_path%3Dgames`, 'use ?schema= instead');
  });

  test.each(['transaction', 'transaction\nserver_round_robin = 1', 'statement'])(
    'a pooler in the mode %j is refused',
    async (mode) => {
      const url = await pooler(`pool_mode = ${mode}`);
      await expectRefused(url, 'its pooler in session mode');
      const others = await Promise.all([connect(url), connect(url)]);
      await Promise.all(others.map((client) => client.query('SELECT pg_sleep(0.05)').finally(() => client.end())));
      await expectRefused(url, 'its pooler in session mode');
    },
  );
});
