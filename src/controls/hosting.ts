import { ChannelType, type Client } from 'discord.js';
import { canMakeThreads, heldIn, lackingToPlay } from '../discord/permissions.js';
import { isLastingDm, pressedMarker } from '../discord/responder.js';
import { type Button, type Card, MENU_SIZE, type Menu, notice, type Row } from '../lib/card.js';
import { asLanguage } from '../lib/language.js';
import { at, chunks } from '../lib/lists.js';
import { renderContext } from '../match/cards/render-context.js';
import { checkHost, release, usePower } from '../match/host/authority.js';
import { isLiveDesk } from '../match/host/desk.js';
import type { Request } from '../match/host/effects.js';
import { whyNotLastRound } from '../match/host/last-round.js';
import { hostPanel } from '../match/host/panel.js';
import { asPower, powers } from '../match/host/powers.js';
import type { Draft } from '../match/play/draft.js';
import { limits } from '../match/state/limits.js';
import { isFaulty, type Person } from '../match/state/match.js';
import { controlId, type HostVerb } from '../match/state/messages/ids.js';
import { groupsOf } from '../match/state/referendums.js';
import { Refusal } from '../match/state/refusal.js';
import type { Actor } from '../match/state/roles.js';
import { labelsOf } from '../match/state/seats.js';
import { checkStillPlaying, running } from '../match/state/snapshot.js';
import type { Power } from '../match/words/en/powers.js';
import { oneGameAChannel } from '../runtime/open-lobby.js';
import { type Answer, type Control, type ControlForm, changing, inPlace, type Press } from './control.js';
import { words } from './words/index.js';

const MOST_MENUS = 4;

function question({ match }: Draft, line: string, rows: Row[]): Card {
  const back = { id: controlId('host', match.id, 'panel'), label: words[match.language].settings.back };
  return { ...notice(line), rows: [...rows, [back]] };
}

function menus({ match, words: text }: Draft, power: Power, options: Menu['options']): Row[] {
  return chunks(options, MENU_SIZE)
    .slice(0, MOST_MENUS)
    .map((some, index) => ({
      id: controlId('host', match.id, power, index),
      placeholder: text.powers[power].button,
      options: some,
    }));
}

/** Only channels that everyone can see are listed, so that the menu names no private one. */
function openChannels({ match }: Draft, client: Client): { id: string; name: string; threads: boolean }[] {
  const guild = client.guilds.cache.get(match.guildId);
  return [...(guild?.channels.cache.values() ?? [])].flatMap((channel) => {
    const held = heldIn(client, channel.id)?.held;
    if (channel.type !== ChannelType.GuildText || channel.id === match.channelId || !held) return [];
    const fit = channel.permissionsFor(match.guildId)?.has('ViewChannel') && lackingToPlay(held, channel).length === 0;
    return fit ? [{ id: channel.id, name: channel.name, threads: canMakeThreads(held, channel.type) }] : [];
  });
}

function successors({ match }: Draft): Person[] {
  return [...match.waiting, ...match.seats.flatMap(({ userId: id, name }) => (id ? [{ id, name }] : []))];
}

/** Whether ending this game would throw away a result that one more round could give it. */
export function couldFinish({ match, game }: Draft): boolean {
  return match.status === 'running' && !isFaulty(match) && game.rules.lastRoundNow !== undefined;
}

/** Asks once before a power that can't be undone. Whoever would end a year is offered its last round instead. */
export function confirmation(draft: Draft, power: Power): Card {
  const { asks, sure, finish } = words[draft.match.language].hosting;
  const id = (confirmed: Power): string => controlId('host', draft.match.id, confirmed, 'sure');
  const last: Button = { id: id('finish'), label: finish.sure, style: 'primary' };
  const yes: Button = power === 'finish' ? last : { id: id(power), label: sure, style: 'danger' };
  if (power !== 'end' || !couldFinish(draft)) return question(draft, asks[power] ?? '', [[yes]]);
  const obstacle = whyNotLastRound(draft);
  return question(draft, `${finish.lost}\n\n${obstacle ?? finish.offer}`, [obstacle ? [yes] : [last, yes]]);
}

function confirmRemoval(draft: Draft, power: Power, seat: number): Card {
  checkStillPlaying(draft, seat);
  const { removal } = words[draft.match.language].hosting;
  const yes: Button = {
    id: controlId('host', draft.match.id, power, 'sure', seat),
    label: removal.sure,
    style: 'danger',
  };
  return question(draft, removal.ask(renderContext(draft).name(seat)), [[yes]]);
}

/** First the economy, unless there is only one, and then who decides. `chosen` is as in `0.on` or `0.on.vote`. */
function completeChange(draft: Draft, power: Power, chosen: string | undefined): Request | Card {
  const { welfare: text } = draft.words;
  const obstacle = powers[power].obstacle?.(draft);
  if (obstacle) throw new Refusal(obstacle);
  const options = groupsOf(draft).map(({ on }, group) => ({
    value: `${group}.${on ? 'off' : 'on'}`,
    label: text.option(group + 1, !on),
  }));
  if (!chosen && options.length > 1) return question(draft, text.which, menus(draft, power, options));
  const change = chosen || at(options, 0).value;
  const [number, state, how] = change.split('.');
  const [group, on] = [Number(number), state === 'on'];
  if (how) return { power, group, on, vote: how === 'vote' };
  const id = (by: string): string => controlId('host', draft.match.id, power, `${change}.${by}`);
  const buttons: Button[] = [
    { id: id('host'), label: text.now, style: 'primary' },
    { id: id('vote'), label: text.byVote, style: 'primary' },
  ];
  return question(draft, text.question(group + 1, on), [buttons]);
}

/** For a power that takes text. It opens before the game can be read, so its id carries the language. */
export function textForm(
  verb: 'host' | 'every',
  gameId: string,
  [name, language = '']: string[],
): ControlForm | undefined {
  const power = asPower(name);
  if (!power || !powers[power].details?.includes('text')) return undefined;
  const { title, say: label } = words[asLanguage(language)].talk;
  return { id: controlId(verb, gameId, power, language), title, label, maxLength: limits.speechLength, relayed: true };
}

/** The request that a press amounts to, or the card that asks for the rest of it. */
function complete(draft: Draft, power: Power, { interaction, args: [, arg, named], value }: Press): Request | Card {
  const [match, { game }] = [running(draft), draft];
  const { details = [], phaseBound, seats } = powers[power];
  const { asks } = words[match.language].hosting;
  const ask = (rows: Row[]): Card => question(draft, asks[power] ?? '', rows);
  const pick = (options: Menu['options']): Card => ask(menus(draft, power, options));
  if (details.includes('player')) {
    if (value !== null || named) {
      const seat = Number(value ?? named);
      return details.includes('confirmation') && arg !== 'sure' ? confirmRemoval(draft, power, seat) : { power, seat };
    }
    const labels = labelsOf(match);
    const listed = seats?.(match) ?? game.rules.playing(match.state);
    return pick(listed.map((seat) => ({ value: String(seat), label: at(labels, seat) })));
  }
  if (details.includes('change')) return completeChange(draft, power, value ?? arg);
  if (details.includes('channel')) {
    const channels = openChannels(draft, interaction.client);
    const chosen = channels.find(({ id }) => id === value);
    if (chosen) return { power, venue: { channelId: chosen.id, threads: chosen.threads } };
    return pick(channels.map(({ id, name }) => ({ value: id, label: `#${name}` })));
  }
  if (details.includes('successor')) {
    const people = successors(draft);
    const person = people.find(({ id }) => id === value);
    return person ? { power, person } : pick(people.map(({ id, name }) => ({ value: id, label: name })));
  }
  if (details.includes('confirmation') && arg !== 'sure') return confirmation(draft, power);
  return { power, text: value ?? undefined, phase: phaseBound ? arg : undefined };
}

/** For a press that may be answered with the host's panel. In a narrator's DMs, only the desk itself shows that. */
export function hosting(work: (draft: Draft, actor: Actor, press: Press) => Answer): Control {
  return changing((draft, press) => {
    const { actor, interaction } = press;
    const inDms = interaction.guildId === null && actor.id === draft.match.narrator?.id;
    const besideDesk = inDms && !isLiveDesk(draft, actor.id, pressedMarker(interaction));
    try {
      return work(draft, { ...actor, besideDesk }, press);
    } catch (error) {
      throw inDms && error instanceof Refusal ? new Refusal(error.message) : error;
    }
  });
}

const host: Control = {
  form: ({ subject, args }) => textForm('host', subject, args),
  async press(press) {
    const power = asPower(press.args[0]);
    let taken = '';
    const answer = hosting((draft, actor) => {
      taken = draft.words.lobby.channelTaken;
      checkHost(draft, actor);
      if (!power) return inPlace(hostPanel(draft, actor));
      const request = complete(draft, power, press);
      // The desk's next edit would wipe a question, and an answer with no buttons would leave the host without a panel.
      if (!('power' in request)) return { card: request, update: !isLastingDm(press.interaction) };
      const card = usePower(draft, actor, request);
      return { card, update: card.rows !== undefined };
    });
    return answer.press(press).catch((error: unknown) => oneGameAChannel(taken)(error));
  },
};

export const hostControls = {
  host,
  release: hosting((draft, actor, { args }) => inPlace(release(draft, actor, args[0] ?? ''))),
} satisfies Record<HostVerb, Control>;
