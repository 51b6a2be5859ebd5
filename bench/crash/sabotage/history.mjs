// Turns off the look in a channel's history, which leaves only Discord's short-lived nonce to stop a duplicate.
import { DiscordSender } from '../../../dist/discord/sender.js';

DiscordSender.prototype.find = async () => null;
