const REFUSALS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  notFound: [404, 0, '404: Not Found'],
  overflow: [500, 0, '500: Internal Server Error'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownEmoji: [400, 10014, 'Unknown Emoji'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  quarantined: [403, 20026, 'Your bot has been flagged by our anti-spam system for abusive behavior.'],
  tooManyPins: [400, 30003, 'Maximum number of pins reached (250)'],
  tooManyReactions: [400, 30010, 'Maximum number of reactions reached (20)'],
  tooManyFiles: [400, 30015, 'Maximum number of attachments in a message reached (10)'],
  tooManyCommands: [400, 30032, 'Maximum number of application commands reached (100)'],
  dmsTooFast: [400, 40003, 'You are opening direct messages too fast'],
  requestTooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  missingAccess: [403, 50001, 'Missing Access'],
  notTheAuthor: [403, 50005, 'Cannot edit a message authored by another user'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  blocked: [403, 50007, 'Cannot send messages to this user'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  deadToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  fileTooLarge: [400, 50045, 'File uploaded exceeds the maximum size'],
  threadArchived: [400, 50083, 'Thread is archived'],
  noMutualGuild: [403, 50278, 'Cannot send messages to this user due to having no mutual guilds'],
  replyNeedsHistory: [400, 160002, 'Cannot reply without permission to read message history'],
  threadExists: [400, 160004, 'A thread has already been created for this message'],
} as const;

export interface Problem {
  path: readonly PropertyKey[];
  message: string;
}

/** An error reply. With a `breach` it is the bot's fault and counts as a violation; without, it is ordinary life. */
export class Refusal extends Error {
  readonly status: number;
  readonly body: object;

  constructor(
    kind: keyof typeof REFUSALS,
    readonly breach?: string,
    errors?: object,
  ) {
    const [status, code, message] = REFUSALS[kind];
    super(message);
    this.status = status;
    this.body = { code, message, errors };
  }
}

export function invalidBody(problems: readonly Problem[]): Refusal {
  const summary = problems.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`).join('; ');
  return new Refusal('invalidBody', summary, errorTree(problems));
}

export function invalid(field: string, message: string): Refusal {
  return invalidBody([{ path: [field], message }]);
}

function errorTree(problems: readonly Problem[], depth = 0): object {
  const here = problems.filter(({ path }) => path.length === depth);
  if (here.length > 0) return { _errors: here.map(({ message }) => ({ code: 'INVALID', message })) };
  const keys = new Set(problems.map(({ path }) => path[depth]));
  const under = (key: unknown): Problem[] => problems.filter(({ path }) => path[depth] === key);
  return Object.fromEntries([...keys].map((key) => [String(key), errorTree(under(key), depth + 1)]));
}
