import type { Choice } from '../limits/command.js';
import type { Modal } from '../limits/modal.js';
import type { Channel, Message } from './model.js';

type Snapshot = Pick<Message, 'content' | 'embeds' | 'components' | 'attachments' | 'pings' | 'push'> & {
  ephemeral: boolean;
};

export type Received = { channel: Channel } & (
  | { kind: 'create' | 'edit' | 'delete'; messageId: string; snapshot: Snapshot }
  | { kind: 'modal'; messageId?: undefined; snapshot: Modal }
  | { kind: 'autocomplete'; messageId?: undefined; snapshot: Choice[] }
);

interface Entry {
  order: number;
  read: () => Received;
}

/** What the bot has shown, written once under its audience (a guild or a person) and merged only when asked for. */
export class Sightings {
  readonly #byAudience = new Map<string, Entry[]>();
  count = 0;

  addMessage(kind: 'create' | 'edit' | 'delete', message: Message): void {
    const { id, channel, content, embeds, components, attachments, pings, push, ephemeralFor } = message;
    const frozen = JSON.stringify({ content, embeds, components, pings, push, ephemeral: ephemeralFor !== undefined });
    const files = attachments.map((file) => ({ ...file }));
    this.#add(ephemeralFor ?? channel.audienceId, () => ({
      kind,
      channel,
      messageId: id,
      snapshot: { ...JSON.parse(frozen), attachments: files.map((it) => ({ ...it, data: Buffer.from(it.data) })) },
    }));
  }

  addPrompt(kind: 'modal' | 'autocomplete', personId: string, channel: Channel, shown: Modal | Choice[]): void {
    const frozen = JSON.stringify(shown);
    this.#add(personId, () => ({ kind, channel, snapshot: JSON.parse(frozen) }));
  }

  /** Each audience comes with the count at which the reader stopped belonging to it. */
  read(audiences: Iterable<readonly [id: string, until: number]>): Received[] {
    return [...audiences]
      .flatMap(([id, until]) => (this.#byAudience.get(id) ?? []).filter(({ order }) => order < until))
      .sort((a, b) => a.order - b.order)
      .map((entry) => entry.read());
  }

  #add(audienceId: string, read: () => Received): void {
    const entries = this.#byAudience.get(audienceId) ?? [];
    entries.push({ order: this.count++, read });
    this.#byAudience.set(audienceId, entries);
  }
}
