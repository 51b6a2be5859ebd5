import { Failure } from '../../lib/failure.js';
import { ENCODE_SYMBOLS, passwordIn } from '../opening/address.js';

export const NOT_OWNER =
  'The PostgreSQL user in DATABASE_URL may not make or read the bot’s tables, so make it the owner of the database, or add ?schema= and the name of a schema that it owns.';

export const READ_ONLY = 'DATABASE_URL names a read-only PostgreSQL server, so use the address of the primary.';

/** Each is tried on the error's code and message together, since the driver and poolers give many errors no code of their own. */
const CURES: [pattern: RegExp, cure: string][] = [
  [/^42501/, NOT_OWNER],
  [/^25006/, READ_ONLY],
  [
    /ERR_TLS_CERT_ALTNAME_INVALID/,
    `PostgreSQL’s certificate is for another host, so use that host’s name in DATABASE_URL, or sslmode=verify-ca with sslrootcert.`,
  ],
  [
    /CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/,
    `The certificate of the server in DATABASE_URL is out of date, so check this machine’s clock, or have it renewed.`,
  ],
  [
    /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)|CERT_SIGNATURE_FAILURE/,
    `PostgreSQL’s certificate is not signed by an authority known here, so download your service’s CA certificate and name it in DATABASE_URL with sslrootcert=/path/to/ca.pem, or use sslmode=require alone to encrypt without checking.`,
  ],
  [
    /^(ENOENT|EACCES|EISDIR) .*(open|read)|^ERR_OSSL/,
    `A certificate or key file that DATABASE_URL names cannot be read, so check sslrootcert, sslcert and sslkey.`,
  ],
  [
    /does not support SSL/,
    `PostgreSQL offers no encryption, so turn it on there, or put sslmode=disable in DATABASE_URL.`,
  ],
  [
    /no encryption|SSL off|(SSL|TLS)\b.* required|connection is insecure/,
    `PostgreSQL refuses this connection without encryption, so add ?sslmode=require to DATABASE_URL.`,
  ],
  [
    /pg_hba\.conf/,
    `PostgreSQL does not admit the user in DATABASE_URL from this machine, so add it to the service’s allowed addresses, or to pg_hba.conf.`,
  ],
  [
    /password must be|no PostgreSQL user name/,
    `PostgreSQL wants a user and a password, so write DATABASE_URL as postgres://user:password@host/name.`,
  ],
  [
    /^28P01|authentication failed|role .* does not exist/,
    `PostgreSQL does not accept the user or the password in DATABASE_URL, so check both, and ${ENCODE_SYMBOLS}.`,
  ],
  [
    /^3D000|no such database/,
    `PostgreSQL has no database of the name that ends DATABASE_URL, so correct it, or make one with createdb.`,
  ],
  [
    /unsupported startup parameter/,
    `The pooler refuses an option in DATABASE_URL, so take it out. To choose a schema, use ?schema= instead.`,
  ],
  [
    /^53300|no more connections|max clients|Query read timeout/,
    `PostgreSQL or its pooler has no connection to spare, so allow the bot more, or add ?connection_limit=2 to DATABASE_URL.`,
  ],
  [
    /^(ENOTFOUND|EAI_AGAIN)/,
    `The host in DATABASE_URL cannot be found, so check its spelling. A service’s internal name works only inside that service.`,
  ],
  [
    /^(ECONNREFUSED|ETIMEDOUT|E(HOST|NET)UNREACH|ENOENT)|timeout expired/,
    `PostgreSQL does not answer, so check the host and port in DATABASE_URL, that the server is running, and that its firewall admits this machine.`,
  ],
];

/** The address holds a password, which a slip may have put in any part of it, so no part is repeated. */
export function explainPostgres(error: unknown, url: string): Failure {
  if (error instanceof Failure) return error;
  const code = error instanceof Error && 'code' in error ? `${error.code}` : '';
  const message = error instanceof Error ? error.message : '';
  const cure = CURES.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1];
  if (cure) return new Failure(cure);
  const password = passwordIn(url);
  const reason = (password ? message.replaceAll(password, '…') : message).replace(/".*"/gs, '…') || code;
  return new Failure(`PostgreSQL cannot be used (${reason}), so check DATABASE_URL and that the server is running.`);
}
