/*
 * Until a message is sent, each name in it is tagged with whose it is, and each quoted line with whom it belongs to. So
 * a waiting message can be drawn again without somebody, and no text is ever searched for a name. The tags are Unicode
 * noncharacters, which `oneLine` takes out of whatever people type.
 */

const ANY_TAG = /\ufdd0\w*[\ufdd1\ufdd3]|\ufdd2/g;

/** A computer, or someone who has been forgotten, has no id and needs no tag. */
export function tagged(id: string | null | undefined, name: string): string {
  return id ? `\ufdd0${id}\ufdd1${name}\ufdd2` : name;
}

/** The whole line goes if any of these people is forgotten. */
export function belongingTo(ids: readonly (string | null)[], line: string): string {
  return line + ids.map((id) => (id ? `\ufdd0${id}\ufdd3` : '')).join('');
}

export function belongsTo(id: string, line: string): boolean {
  return line.includes(belongingTo([id], ''));
}

export function ownersIn(line: string): string[] {
  return [...line.matchAll(/\ufdd0(\w+)\ufdd3/g)].map(([, id = '']) => id);
}

export function taggedIn(text: string): string[] {
  return [...new Set([...text.matchAll(/\ufdd0(\w+)\ufdd1/g)].map(([, id = '']) => id))];
}

export function untagged(text: string): string {
  return text.replace(ANY_TAG, '');
}

/** Any plain data, as its reader sees it. */
export function withoutTags<T extends object>(data: T): T {
  return JSON.parse(untagged(JSON.stringify(data)));
}

/** Any plain data, with another name for one person. */
export function renamed<T extends object>(data: T, id: string, name: string): T {
  const spelled = JSON.stringify(name).slice(1, -1);
  return JSON.parse(JSON.stringify(data).replace(new RegExp(`\ufdd0${id}\ufdd1[^\ufdd2]*\ufdd2`, 'g'), () => spelled));
}
