import { Intent } from '../gateway/intents.js';
import { textOf } from '../reading.js';
import { MAX_FILE_BYTES } from '../state/attachments.js';
import { messagePayload } from '../state/message-payload.js';
import type { Answer, Gesture, Interaction, User } from '../state/model.js';
import { channelPayload, memberPayload, userPayload } from '../state/payloads.js';
import { botPermissions } from '../state/permissions.js';
import type { World } from '../state/world.js';
import { stopwatch } from '../stopwatch.js';

const ACK_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;

/** One interaction's life: delivery, the 3 s deadline, the token, and the answer its person waits for. */
export function interact(world: World, person: User, gesture: Gesture): Promise<Answer> {
  const { label, channel, source } = gesture;
  const id = world.ids.next();
  const createdAt = world.now();
  const [madeAt, sentAt] = [performance.now(), stopwatch()];
  const elapsed = (): number => stopwatch() - sentAt;
  const sessions = world.gateway.listening(channel.guild);
  let ackMs: number | undefined;
  let deferred = false;
  let timer: NodeJS.Timeout | undefined;
  let answer: ((answer: Answer) => void) | undefined;

  const interaction: Interaction = {
    ...gesture,
    id,
    token: `token-${id}`,
    person,
    excused: false,
    get acknowledged() {
      return ackMs !== undefined;
    },
    get tokenExpired() {
      return world.now() - createdAt > TOKEN_LIFE_MS;
    },
    missedDeadline() {
      if (interaction.acknowledged || elapsed() <= ACK_MS) return false;
      if (!interaction.excused) {
        const violation = `${label} was not acknowledged within 3 s`;
        world.violations.push(violation);
        world.lateAnswers.push({ violation, madeAt });
      }
      interaction.excused = true;
      interaction.settle();
      return true;
    },
    acknowledge() {
      ackMs = elapsed();
      clearTimeout(timer);
    },
    defer() {
      interaction.acknowledge();
      deferred = true;
      if (answer) timer = setTimeout(interaction.settle, world.answerTimeoutMs);
    },
    settle(shown = {}) {
      if (!answer) return;
      clearTimeout(timer);
      for (const session of sessions.splice(0)) session.dropListeners.delete(onDrop);
      answer({
        acknowledged: interaction.acknowledged,
        ackMs: ackMs ?? elapsed(),
        deferred,
        ...shown,
        text: shown.message ? textOf(shown.message) : '',
        private: channel.kind === 'dm' || Boolean(shown.modal || (shown.message ?? interaction.original)?.ephemeralFor),
        channel,
        source,
      });
      answer = undefined;
    },
  };
  const onDrop = (): void => {
    if (sessions.some((session) => session.socket)) return;
    interaction.excused = true;
    interaction.settle();
  };
  const watchDeadline = (): void => {
    timer = setTimeout(() => interaction.missedDeadline() || watchDeadline(), Math.max(ACK_MS - elapsed(), 0) + 1);
  };

  return new Promise((resolve) => {
    answer = resolve;
    if (sessions.length === 0) {
      // A real turn of the event loop, or a caller retrying in a loop would starve the bot's reconnection.
      timer = setTimeout(interaction.settle, 10);
      return;
    }
    world.interactions.set(interaction.token, interaction);
    for (const session of sessions) session.dropListeners.add(onDrop);
    watchDeadline();
    const payload = (): object => interactionPayload(world, interaction);
    interaction.excused = world.gateway.emit('INTERACTION_CREATE', Intent.none, channel.guild, payload);
  });
}

function interactionPayload(world: World, { id, type, token, data, person, channel, source }: Interaction): object {
  const { guild } = channel;
  const user = userPayload(world, person.id);
  const member = guild?.members.get(person.id);
  return {
    id,
    application_id: world.botId,
    type,
    token,
    version: 1,
    data,
    channel: channelPayload(world, channel),
    channel_id: channel.id,
    guild_id: guild?.id,
    guild: guild && { id: guild.id, locale: 'en-US', features: [] },
    guild_locale: guild && 'en-US',
    member: member && { ...memberPayload(member), user, permissions: String(member.permissions) },
    user: member ? undefined : user,
    message: source && messagePayload(world, source),
    locale: 'en-US',
    app_permissions: String(botPermissions(channel)),
    entitlements: [],
    authorizing_integration_owners: { 0: guild?.id ?? '0' },
    context: guild ? 0 : 1,
    attachment_size_limit: MAX_FILE_BYTES,
  };
}
