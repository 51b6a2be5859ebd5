let excluded = 0;

/** Real milliseconds, less those the stand-in spent on its own set-up, which must not make a bot look late. */
export function stopwatch(): number {
  return performance.now() - excluded;
}

export function offTheClock<T>(work: () => T): T {
  const start = performance.now();
  try {
    return work();
  } finally {
    excluded += performance.now() - start;
  }
}
