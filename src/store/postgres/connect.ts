import pg from 'pg';

const PATIENCE_MS = 10_000;

export function optionsIn(url: string): URLSearchParams {
  return new URLSearchParams(/\?(.*)/.exec(url)?.[1]);
}

/**
 * Services hand out addresses for psql, to which `sslmode=require` means "encrypt". The driver would also want a
 * public authority's signature, which few of them have. An option that is given again overrides the first.
 */
function overrides(options: URLSearchParams): string {
  const [mode, authority] = [options.get('sslmode'), options.get('sslrootcert')];
  if (authority === 'system') return '&sslrootcert=&sslmode=verify-full';
  if (options.get('sslaccept') === 'strict' || (mode === 'verify-ca' && !authority)) return '&sslmode=verify-full';
  if (mode === 'allow') return '&sslmode=disable';
  return mode === 'no-verify' || mode === null ? '' : '&uselibpqcompat=true';
}

export function clientConfig(url: string): pg.ClientConfig {
  const options = optionsIn(url);
  const enableChannelBinding = options.get('channel_binding') === 'require';
  return { connectionString: url + overrides(options), keepAlive: true, enableChannelBinding };
}

export async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client({ ...clientConfig(url), connectionTimeoutMillis: PATIENCE_MS });
  // A failure is also thrown by whichever query meets it.
  client.on('error', () => {});
  await client.connect().catch((error: unknown) => {
    // When it is the driver that gives up, as for want of a password, it leaves the socket open.
    void client.end();
    throw error;
  });
  return client;
}

export async function useSchema(client: pg.ClientBase, schema: string): Promise<void> {
  await client.query(`SET search_path = ${pg.escapeIdentifier(schema)}`);
}

async function backendOf(client: pg.Client): Promise<number | undefined> {
  const query = { text: 'SELECT pg_backend_pid() AS pid', query_timeout: PATIENCE_MS };
  return (await client.query<{ pid: number }>(query)).rows[0]?.pid;
}

/** A pooler in transaction mode gives one connection's queries to several backends, or two connections' to one. */
export async function keepsSession(client: pg.Client, url: string): Promise<boolean> {
  const other = await connect(url);
  try {
    const [first, again] = [await backendOf(client), await backendOf(client)];
    return first === again && first !== (await backendOf(other)) && first === (await backendOf(client));
  } finally {
    await other.end();
  }
}
