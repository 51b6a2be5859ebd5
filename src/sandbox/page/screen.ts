import type { Person } from '../../fake-discord/client/person.js';
import { titleOf } from '../../fake-discord/reading.js';
import type { Channel } from '../../fake-discord/state/model.js';
import { BOT_NAME } from '../../fake-discord/state/payloads.js';
import { commandViews, rolesOf } from './forms.js';
import { channelsOf, messageView } from './message-view.js';
import type { PersonView, PlaceView, Screen } from './protocol.js';
import type { PageHost, Visit } from './visit.js';

function personView({ id, name, dmRefusal }: Person, host: PageHost): PersonView {
  const held = host.guild.members.get(id)?.roleIds ?? [];
  const roles = rolesOf(host).filter((role) => held.includes(role.id));
  return { id, name, roles: roles.map((role) => role.name), dmsClosed: dmRefusal !== undefined };
}

function placeView(place: Channel, { person, shared }: Visit): PlaceView {
  const unread = shared.marks.unread(person, place);
  const last = unread.at(-1);
  return {
    id: place.id,
    name: place.kind === 'dm' ? BOT_NAME : place.name,
    kind: place.kind,
    unread: unread.length,
    pinged: unread.some(({ pings }) => place.kind === 'dm' || pings.includes(person.id)),
    latest: last && { at: last.createdAt, title: titleOf(last) },
  };
}

/** Whatever it puts on the screen counts as read. */
export function screenFor(visit: Visit): Screen {
  const { person, place, shared } = visit;
  const { host, marks, dismissed } = shared;
  const { discord, guild } = host;
  marks.catchUp(person, place);
  const places = [person.dm, ...channelsOf(guild)];
  return {
    now: host.now(),
    server: guild.name,
    bot: { id: discord.botId, name: BOT_NAME },
    me: personView(person, host),
    people: discord.people.map((each) => personView(each, host)),
    roles: rolesOf(host),
    places: places.map((each) => placeView(each, visit)),
    here: placeView(place, visit),
    channelId: visit.channel.id,
    firstUnreadId: visit.firstUnreadId,
    messages: person.sees(place).flatMap((message) => (dismissed.has(message.id) ? [] : messageView(message, visit))),
    commands: commandViews(visit),
  };
}
