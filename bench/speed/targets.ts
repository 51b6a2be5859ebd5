const targets: Record<string, { least: number } | { most: number }> = {
  moveRatio: { least: 0.4 },
  lateAcks: { most: 0 },
  historyGrowthRatio: { most: 2 },
  neighbourLatencyRatio: { most: 3 },
  neighbourBotOnlyRatio: { most: 3 },
  worstMessageRatio: { most: 5 },
  idleMemoryRatio: { most: 1.2 },
  idleLatencyRatio: { most: 1.2 },
  stormRatio: { most: 1.15 },
  stormGlobal429s: { most: 0 },
  stormUnansweredClicks: { most: 0 },
  requestsPerPlayerPhase: { most: 4.5 },
  startUpRatio: { most: 2 },
  residentIdleRatio: { most: 2.2 },
  residentAfterDebriefRatio: { most: 2.6 },
  installedMb: { most: 150 },
};

export function verdict(key: string, value: number): string {
  const target = targets[key];
  if (!target) return '';
  const [met, text] =
    'least' in target
      ? [value >= target.least, `at least ${target.least}`]
      : [value <= target.most, `at most ${target.most}`];
  return `${met ? 'meets' : 'MISSES'} the target of ${text}`;
}
