// Turns off the look in a channel's history, which leaves only Discord's short-lived nonce to stop a duplicate.
import { DiscordCourier } from '../../../dist/discord/courier.js';

DiscordCourier.prototype.find = async () => null;
