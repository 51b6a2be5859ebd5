export interface Finding {
  kind:
    | 'lost'
    | 'duplicate'
    | 'missing'
    | 'astray'
    | 'stuck'
    | 'unseen'
    | 'blamed'
    | 'late'
    | 'remembered'
    | 'unerased'
    | 'uncaught';
  what: string;
}

/** How often each thing must turn up. Whatever is not `required` may turn up once if it matches `optional`. */
export function compareCounts(where: string, seen: string[], required: string[], optional?: RegExp): Finding[] {
  const times = (keys: string[], key: string): number => keys.filter((each) => each === key).length;
  return [...new Set([...required, ...seen])].flatMap((key) => {
    const found = times(seen, key);
    const due = times(required, key) || Number(optional?.test(key) ?? false);
    const finding: Finding = {
      kind: found < due ? 'missing' : 'duplicate',
      what: `${where} has ${found} of “${key}”, and should have ${due}`,
    };
    return Array.from({ length: Math.abs(found - due) }, () => finding);
  });
}
