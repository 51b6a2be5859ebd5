import type { ModalValues } from '../../fake-discord/client/component-input.js';
import type { Answer, Channel, Message } from '../../fake-discord/state/model.js';
import { modalView, optionValues } from './forms.js';
import type { Action, Entries, GameName, Outcome } from './protocol.js';
import type { PageHost, Visit } from './visit.js';

const MOST_PEOPLE = 250;

// Discord's own limits.
const NAME_LENGTH = 32;
const CHANNEL_NAME_LENGTH = 100;
const MOST_CHANNELS = 500;

/** Adds all of them or none, and gives their number. */
function addPeople({ discord, guild }: PageHost, typed: string[]): number {
  const names = typed.map((name) => name.trim()).filter(Boolean);
  if (names.length === 0) throw new Error('Type at least one name.');
  if (names.some(({ length }) => length > NAME_LENGTH)) throw new Error(`A name can have ${NAME_LENGTH} characters.`);
  if (discord.people.length + names.length > MOST_PEOPLE) throw new Error(`The sandbox holds ${MOST_PEOPLE} people.`);
  for (const name of names) guild.addMember(discord.addPerson(name));
  return names.length;
}

function addChannel({ guild }: PageHost, typed: string): Channel {
  const name = typed.replaceAll('#', '').trim().toLowerCase().replace(/\s+/g, '-');
  if (name === '' || name.length > CHANNEL_NAME_LENGTH) {
    throw new Error(`A channel’s name has 1 to ${CHANNEL_NAME_LENGTH} characters.`);
  }
  if (guild.channels.some((channel) => channel.name === name)) throw new Error(`There is already a #${name}.`);
  if (guild.channels.length >= MOST_CHANNELS) throw new Error(`A server holds ${MOST_CHANNELS} channels.`);
  return guild.addChannel(name);
}

function outcomeOf(visit: Visit, answer: Answer): Outcome {
  if (!answer.acknowledged) return { error: 'The bot did not respond.' };
  if (!answer.modal) return { messageId: answer.message?.id };
  visit.openModal = answer;
  return { modal: modalView(answer.modal, visit.shared.host) };
}

function seenMessage({ person, shared }: Visit, id: string): Message {
  const message = shared.host.discord.message(id);
  if (!message || !person.canSee(message)) throw new Error('That message is gone.');
  return message;
}

/** One after another, so that a lobby fills in the order of the list, after whoever asked. */
async function everyonePresses(visit: Visit, message: Message, id: string): Promise<Outcome> {
  const { person, shared } = visit;
  const others = shared.host.discord.people.filter((each) => each !== person && each.canSee(message));
  const mine = await person.clickId(message, id);
  for (const other of others) if (!message.deleted) await other.clickId(message, id);
  return { ...outcomeOf(visit, mine), messageId: message.id, note: `${others.length + 1} people pressed it.` };
}

async function submitModal(visit: Visit, entries: Entries): Promise<Outcome> {
  if (!visit.openModal) throw new Error('That form has closed.');
  const values: ModalValues = {};
  for (const [name, entry] of Object.entries(entries)) {
    if (typeof entry === 'string' || Array.isArray(entry)) values[name] = entry;
  }
  const answer = await visit.person.submit(visit.openModal, values);
  visit.openModal = undefined;
  return outcomeOf(visit, answer);
}

/** The steps taken on the visitor's behalf are cleared away, so that what is marked as new is the game. */
async function play(visit: Visit, game: GameName): Promise<Outcome> {
  const { person, shared } = visit;
  const { channel, message } = await shared.host.play(game, person);
  for (const reply of channel.ephemerals.get(person.id) ?? []) if (reply !== message) shared.dismissed.add(reply.id);
  for (const place of [channel, person.dm]) shared.marks.catchUp(person, place);
  visit.look(person, channel);
  visit.look(person, message?.channel ?? channel);
  return { messageId: message?.id };
}

/** Throws what to tell the visitor wherever Discord's client would not have let them do it. */
export async function perform(visit: Visit, action: Action): Promise<Outcome> {
  const { person, place, shared } = visit;
  const { host } = shared;
  const { discord } = host;
  switch (action.do) {
    case 'look': {
      const who = discord.people.find(({ id }) => id === action.personId);
      for (const id of [action.channelId, action.placeId])
        visit.look(who ?? person, discord.channel(id ?? '') ?? place);
      return {};
    }
    case 'say':
      if (action.replyTo) return { messageId: person.reply(seenMessage(visit, action.replyTo), action.text).id };
      return { messageId: person.say(place, action.text).id };
    case 'command': {
      const values = optionValues(visit, action.path, action.entries);
      return outcomeOf(visit, await person.command(place, action.path, values));
    }
    case 'suggest': {
      const values = optionValues(visit, action.path, action.entries);
      const choices = await person.autocomplete(place, action.path, values, action.focused);
      return { suggestions: choices.map(({ name, value }) => ({ label: name, value: String(value) })) };
    }
    case 'press': {
      const message = seenMessage(visit, action.messageId);
      if (action.everyone) return everyonePresses(visit, message, action.id);
      return outcomeOf(visit, await person.clickId(message, action.id));
    }
    case 'select':
      return outcomeOf(visit, await person.select(seenMessage(visit, action.messageId), action.id, action.values));
    case 'submit':
      return submitModal(visit, action.entries);
    case 'dismiss':
      if (seenMessage(visit, action.messageId).ephemeralFor) shared.dismissed.add(action.messageId);
      return {};
    case 'play':
      return play(visit, action.game);
    case 'skip':
      return host.skip(visit.channel, action.sure);
    case 'add-people': {
      const count = addPeople(host, action.names);
      return { note: `Added ${count === 1 ? 'one person' : `${count} people`}.` };
    }
    case 'add-channel':
      visit.look(person, addChannel(host, action.name));
      return {};
    case 'set-dms':
      discord.people.find(({ id }) => id === action.personId)?.[action.closed ? 'closeDms' : 'openDms']();
      return {};
  }
}
