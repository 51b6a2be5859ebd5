import { z } from 'zod';
import { GUILDS_PER_SHARD } from '../gateway/connection.js';
import { commands } from '../limits/command.js';
import { parse, snowflake } from '../limits/parse.js';
import { Refusal } from '../refusal.js';
import type { Guild } from '../state/model.js';
import {
  applicationPayload,
  channelPayload,
  guildPayload,
  memberOf,
  memberPayload,
  userPayload,
} from '../state/payloads.js';
import { type Call, type Route, route } from './route.js';

const dmRequest = z.object({ recipient_id: snowflake });

function gatewayInfo({ world }: Call): object {
  return {
    url: world.gatewayUrl,
    shards: Math.max(world.shards, Math.ceil(world.guilds.size / GUILDS_PER_SHARD)),
    session_start_limit: { ...world.gateway.sessionStartLimit(), max_concurrency: world.shards },
  };
}

function listCommands({ world, params }: Call): object {
  if (params.application_id !== world.botId) throw new Refusal('missingAccess', "another application's id");
  return [...world.commands.values()];
}

function replaceCommands(call: Call): object {
  const { world } = call;
  listCommands(call);
  const wanted = parse(commands, call.body);
  if (wanted.length > 100) throw new Refusal('tooManyCommands', 'more than 100 commands');
  const before = new Map(world.commands);
  world.commands.clear();
  for (const command of wanted) {
    const id = before.get(command.name)?.id ?? world.ids.next();
    const stamp = { id, application_id: world.botId, version: world.ids.next() };
    world.commands.set(command.name, { ...command, type: 1, ...stamp });
  }
  return listCommands(call);
}

/** Opening succeeds even when the person's DMs are closed; only sending tells. */
function openDm({ world, body }: Call): object {
  const person = world.people.get(parse(dmRequest, body).recipient_id);
  if (!person) throw new Refusal('unknownUser');
  if (world.faults.quarantined && !world.openedDms.has(person.id)) throw new Refusal('quarantined');
  world.openedDms.add(person.id);
  return channelPayload(world, person.dm);
}

function getUser({ world, params: { user_id = '' } }: Call): object {
  if (user_id !== world.botId && !world.people.has(user_id)) throw new Refusal('unknownUser');
  return userPayload(world, user_id);
}

function joinedGuild({ world, params }: Call): Guild {
  const guild = world.guilds.get(params.guild_id ?? '');
  if (!guild?.hasBot) throw new Refusal('unknownGuild');
  return guild;
}

function getMember(call: Call): object {
  const id = call.params.user_id ?? '';
  const member = memberOf(call.world, joinedGuild(call), id);
  if (!member) throw new Refusal('unknownMember');
  return { ...memberPayload(member), user: userPayload(call.world, id) };
}

export const accountRoutes: Route[] = [
  route('GET', '/gateway/bot', gatewayInfo),
  route('GET', '/users/@me', ({ world }) => userPayload(world, world.botId)),
  route('GET', '/users/{user_id}', getUser),
  route('POST', '/users/@me/channels', openDm),
  route('GET', '/applications/@me', ({ world }) => applicationPayload(world)),
  route('GET', '/applications/{application_id}/commands', listCommands),
  route('PUT', '/applications/{application_id}/commands', replaceCommands),
  route('GET', '/guilds/{guild_id}', (call) => guildPayload(call.world, joinedGuild(call))),
  route('GET', '/guilds/{guild_id}/members/{user_id}', getMember),
];
