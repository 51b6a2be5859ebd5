import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { invalidBody, Refusal } from '../refusal.js';
import { offTheClock } from '../stopwatch.js';

interface Spec {
  paths: Record<string, Record<string, { requestBody?: unknown } | undefined> | undefined>;
}

// Checking a callback against the whole union is slower to compile and buries the real error among dozens.
const CALLBACK_SCHEMAS: Record<string, string> = {
  4: 'CreateMessageInteractionCallbackRequest',
  5: 'CreateMessageInteractionCallbackRequest',
  6: 'UpdateMessageInteractionCallbackRequest',
  7: 'UpdateMessageInteractionCallbackRequest',
  8: 'ApplicationCommandAutocompleteCallbackRequest',
  9: 'ModalInteractionCallbackRequest',
};

export class OpenApi {
  readonly #spec: Spec;
  readonly #ajv = new Ajv2020({ strict: false, validateSchema: false, inlineRefs: false, code: { optimize: false } });

  constructor(path: string) {
    this.#spec = JSON.parse(readFileSync(path, 'utf8'));
    formats.default(this.#ajv);
    this.#ajv.addFormat('snowflake', /^(0|[1-9]\d*)$/).addFormat('nonce', true);
    this.#ajv.addSchema(this.#spec, 'discord');
  }

  check(method: string, path: string, body: unknown): void {
    const operation = this.#spec.paths[path]?.[method.toLowerCase()];
    if (!operation) throw new Refusal('notFound', 'the route is not in the OpenAPI file');
    if (!operation.requestBody) return;
    const pointer = pointerFor(method, path, body);
    const validate = offTheClock(() => this.#ajv.getSchema(`discord#${pointer}`));
    if (!validate) throw new Error(`The OpenAPI file has no schema at ${pointer}`);
    if (validate(path.endsWith('/commands') ? withNumericPermissions(body) : (body ?? {}))) return;
    // A union reports every branch; the deepest complaint is nearly always the real one.
    const deepest = validate.errors?.toSorted((a, b) => b.instancePath.length - a.instancePath.length)[0];
    const at = deepest?.instancePath.split('/').slice(1) ?? [];
    throw invalidBody([{ path: at, message: `${deepest?.message} (OpenAPI)` }]);
  }
}

function pointerFor(method: string, path: string, body: unknown): string {
  const isCallback = path.endsWith('/callback') && body instanceof Object && 'type' in body;
  const branch = isCallback && CALLBACK_SCHEMAS[String(body.type)];
  if (branch) return `/components/schemas/${branch}`;
  const escaped = encodeURIComponent(path.replaceAll('/', '~1'));
  return `/paths/${escaped}/${method.toLowerCase()}/requestBody/content/application~1json/schema`;
}

/** The file wants an integer where the documentation, which outranks it, wants a string. */
function withNumericPermissions(body: unknown): unknown {
  return JSON.parse(JSON.stringify(body ?? null), (key, value: unknown) =>
    key === 'default_member_permissions' && typeof value === 'string' ? Number(value) : value,
  );
}

const loaded = new Map<string, OpenApi>();

export function loadOpenApi(path: string): OpenApi {
  const openApi = loaded.get(path) ?? offTheClock(() => new OpenApi(path));
  loaded.set(path, openApi);
  return openApi;
}
