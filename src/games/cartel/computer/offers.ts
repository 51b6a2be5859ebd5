import { at } from '../../../lib/lists.js';
import type { RenderContext } from '../../contract.js';
import type { Reason, Saying } from '../../saying.js';
import type { Offers } from '../../voice.js';
import { inCartel, nightVerb, role, roles } from '../roles/index.js';
import { roleOf, type View } from '../rules/view.js';
import { setupNamed } from '../setups/index.js';
import { talkWords } from '../words/talk.js';

type Act = Saying['act'];

const ALWAYS: Act[] = ['accuse', 'defend', 'urge', 'agree', 'disagree', 'ask-why', 'ask-whom', 'ask-fact', 'chat'];

/** By day it is the same for every role. Where roles are not to be disclosed, the only claim is to defend oneself. */
export function offers(view: View): Offers {
  const dealt = Object.keys(roles).filter((id) => !role(id).unique || view.decks.some((deck) => id in deck));
  const open = setupNamed(view.setup).claims ? dealt.filter((id) => !inCartel(id)) : [];
  const when = (offered: boolean, ...acts: Act[]): Act[] => (offered ? acts : []);
  if (view.phase === 'night') {
    const acts: Act[] = ['plan-pick', 'urge', ...when(open.length > 0, 'plan-claim'), 'ask-whom'];
    return inCartel(roleOf(view)) ? { acts, roles: open } : { acts: [], roles: [] };
  }
  const [verbs, hasClue] = [open.map(nightVerb), open.some((id) => role(id).clue)];
  const acts = [
    ...ALWAYS,
    ...when(open.length > 0, 'claim', 'confess'),
    ...when(verbs.includes('inspect'), 'report-inspection'),
    ...when(verbs.includes('lend'), 'report-loan'),
    ...when(hasClue, 'report-clue'),
  ];
  return { acts, roles: open };
}

/** A person's line has no manner: it says just what they chose. */
export function word(saying: Saying, view: View, { language, name }: RenderContext): string {
  const { sayings: text } = talkWords[language];
  const called = (id: string): string => role(id).words[language].called;
  const because = (seat: number, reason?: Reason): string[] =>
    reason ? [text.reasons[reason.is](name(seat), 'target' in reason ? name(reason.target) : '')] : [];
  const named = (seat?: number): string | undefined => (seat === undefined ? undefined : name(seat));
  switch (saying.act) {
    case 'accuse':
    case 'defend':
      if (saying.act === 'defend' && saying.seat === view.me && !saying.reason) return text.honest;
      return [text[saying.act](name(saying.seat)), ...because(saying.seat, saying.reason)].join(' ');
    case 'claim':
      return text.claim(called(saying.role));
    case 'report-inspection':
      return text.inspection(name(saying.seat), saying.cartel, saying.night);
    case 'report-loan':
      return text.loan(name(saying.seat), saying.night);
    case 'report-clue':
      return text.clue(name(at(saying.seats, 0)), name(saying.seats[1] ?? at(saying.seats, 0)));
    case 'confess':
      return text.confess(saying.partners.map((seat) => name(seat)).join(', '));
    case 'urge':
      return (view.phase === 'night' ? text.blame : text.urge)(name(saying.seat));
    case 'agree':
    case 'disagree':
      return text[saying.act](named(saying.seat));
    case 'ask-why':
      return text.why(named(saying.seat), saying.day);
    case 'ask-whom':
      return saying.seat === view.me ? text.aboutMe : text.whom(named(saying.seat));
    case 'ask-fact':
      return text.topics[saying.topic];
    case 'plan-pick':
      return text.pick(name(saying.seat));
    case 'plan-claim':
      return text.planClaim(saying.seat === view.me ? undefined : name(saying.seat), called(saying.role));
    case 'chat':
      return text.chat[saying.kind];
  }
}
