/** A loop, since `Array.from` is ten times slower and every view of a game comes through here. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  while (numbers.length + 1 <= length) numbers.push(numbers.length);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

export function ascending(numbers: readonly number[]): number[] {
  return numbers.toSorted((a, b) => a - b);
}

/** Every item that shares the highest score, in their given order. */
export function best<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  const top = Math.max(...scores);
  return items.filter((_, at) => scores[at] === top);
}

/** For an index that the caller knows to exist: a miss is a bug, and says so. */
export function at<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

/** Takes from `items` only as each chunk is asked for. */
export function* eachChunk<T>(items: Iterable<T>, size: number): Generator<T[]> {
  let chunk: T[] = [];
  for (const item of items) {
    if (chunk.push(item) < size) continue;
    yield chunk;
    chunk = [];
  }
  if (chunk.length > 0) yield chunk;
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return [...eachChunk(items, size)];
}

/** Into piles that are as even as can be. */
export function dealOut<T>(items: T[], piles: number): T[][] {
  return range(piles).map((pile) => items.filter((_, place) => place % piles === pile));
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
