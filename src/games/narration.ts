import type { GameEvent, RenderContext, Wording } from './contract.js';

/** Events told in full. Where there are several `tables`, each one's part comes under its name. */
export function narration<Event extends GameEvent, View>(
  wording: Wording<Event, View>,
  events: Event[],
  tables: string[],
  context: RenderContext,
): string[] {
  return events.flatMap((event, index) => {
    const opensTable = tables.length > 1 && event.table !== undefined && event.table !== events[index - 1]?.table;
    return [...(opensTable ? [`**${tables[event.table ?? 0]}**`] : []), ...wording.narrate(event, context)];
  });
}
