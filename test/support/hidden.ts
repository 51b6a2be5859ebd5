import { PermissionsBitField, TextChannel } from 'discord.js';
import { onTestFinished, vi } from 'vitest';
import type { Channel, Person } from '../../src/fake-discord/index.js';

/** The stand-in keeps no overwrites for people, so discord.js is handed this one directly. */
export function hide(channel: Channel, person: Person) {
  const { overwritesFor } = TextChannel.prototype;
  const denial = { deny: new PermissionsBitField('ViewChannel'), allow: new PermissionsBitField() };
  const spy = vi.spyOn(TextChannel.prototype, 'overwritesFor').mockImplementation(function (member, ...rest) {
    const real = overwritesFor.call(this, member, ...rest);
    return this.id === channel.id && member.id === person.id ? { ...real, member: denial } : real;
  });
  onTestFinished(() => spy.mockRestore());
}
