import type { RenderContext, Seat } from '../../contract.js';
import { role, rolesIn, roleWords } from '../roles/index.js';
import type { RoleId } from '../roles/role.js';
import type { Event, Inspection } from '../rules/state.js';
import { roleOf, type View } from '../rules/view.js';
import { setupNamed } from '../setups/index.js';
import { bold, type Words, words } from '../words/index.js';
import { asAt, closeOf } from './moments.js';

/* What happened at night, for the narrator, for the story, and for those who did it. */

type Found = keyof Words['news']['found'];

function disguised(id: RoleId | null | undefined): boolean {
  return !!id && role(id).inspectedAs !== role(id).side;
}

/** An inspection that may have been `fooled` says only how the books looked. */
function found({ cartel }: Inspection, removes: boolean, fooled: boolean): Found {
  if (cartel) return removes ? 'caught' : 'member';
  return fooled ? 'clean' : 'honest';
}

function told(id: RoleId | null | undefined, target: Seat, context: RenderContext): string[] {
  const line = id && role(id).night?.words[context.language].told?.(context.name(target));
  return line ? [line] : [];
}

export function nightNews(event: Extract<Event, { type: 'night' }>, context: RenderContext): string[] {
  const { news } = words[context.language];
  const { bankrupt, saved, inspection, stays = false, others = [] } = event;
  const spared = saved === undefined ? news.noPick : news.saved(context.name(saved));
  return [
    ...others.flatMap((pick) => told(pick.role, pick.target, context)),
    bankrupt === null ? spared : news.picked(context.name(bankrupt)),
    ...(inspection
      ? [news.inspected(context.name(inspection.target), news.found[found(inspection, !stays, stays)])]
      : []),
  ];
}

/** For a view that knows everything. */
export function nightStory(view: View, day: number, context: RenderContext): string[] {
  const { news } = words[context.language];
  const then = asAt(context, closeOf('night', day));
  const { named = null, picks = [] } = view.nights.find((night) => night.day === day) ?? {};
  const bankrupt = view.left.find((gone) => gone.day === day && gone.how === 'bankrupt');
  const removes = setupNamed(view.setup).inspectionRemoves;
  return [
    ...picks.flatMap(({ by, target }) => told(view.roles[by], target, then)),
    ...(bankrupt ? [news.picked(context.name(bankrupt.seat))] : named === null ? [] : [news.saved(then.name(named))]),
    ...view.inspections
      .filter((each) => each.day === day)
      .map((each) =>
        news.inspected(then.name(each.target), news.found[found(each, removes, disguised(view.roles[each.target]))]),
      ),
  ];
}

export function clueLines(view: View, wording: 'clue' | 'clueTold', context: RenderContext): string[] {
  return view.clues
    .filter(({ to }) => wording === 'clueTold' || to === view.me)
    .flatMap(({ to, seats }) => roleWords(view.roles[to], context.language)[wording]?.(bold(seats, context)) ?? []);
}

/** What the viewer has learned and done at night. Whether a finding can be trusted depends on the public decks alone. */
export function findingsOf(view: View, context: RenderContext): string[] {
  const { panel } = words[context.language];
  const id = roleOf(view);
  const move = id === null ? null : role(id).night;
  const inspections = move?.learns ? view.inspections : [];
  const disguises = rolesIn(view.decks).filter(disguised);
  const removes = setupNamed(view.setup).inspectionRemoves;
  return [
    ...inspections.map((each) =>
      panel.finding(each.day, context.name(each.target), panel.found[found(each, removes, disguises.length > 0)]),
    ),
    ...(inspections.some(({ cartel }) => !cartel) ? disguises : []).map((each) =>
      panel.beware(roleWords(each, context.language).called),
    ),
    ...view.nights.flatMap(({ day, picks }) => {
      const pick = picks.find(({ by }) => by === view.me);
      const note = pick && move?.words[context.language].noted?.(context.name(pick.target));
      return note ? panel.noted(day, note) : [];
    }),
  ];
}
