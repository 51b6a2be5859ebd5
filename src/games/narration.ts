import type { GameEvent, Stage, Wording } from './contract.js';

/** Events told in full. Where there are several tables, each one's part comes under its name. */
export function narration<Event extends GameEvent, View>(
  wording: Wording<Event, View>,
  events: Event[],
  view: View,
  stage: Stage,
): string[] {
  const names = wording.tableNames(view, stage.language);
  return events.flatMap((event, index) => {
    const opensTable = names.length > 1 && event.table !== undefined && event.table !== events[index - 1]?.table;
    return [...(opensTable ? [`**${names[event.table ?? 0]}**`] : []), ...wording.narrate(event, stage)];
  });
}
