import { numbers } from '../../../lib/numbers.js';

const { counted } = numbers.en;

export const finding = {
  welcome: {
    title: 'Thanks for adding me',
    intro: 'I run games about markets. One person opens a lobby, and everyone else plays by tapping.',
    game: (title: string, least: number, most: number, pitch: string): string =>
      `**${title}**, for ${least} to ${most} players. ${pitch}`,
    where: (commands: string): string => `The buttons open a game here. In any other channel, use ${commands}.`,
    more: '`/help` teaches the rules. Moderators can set the language, time zone and who may host with `/setup`.',
    play: (title: string): string => `Play ${title}`,
    notHere: (commands: string): string =>
      `You can’t write or use commands in this channel, so you can’t open a game here. Use ${commands} in one where you can.`,
  },
  notify: {
    button: 'Notify me',
    stop: 'Stop notifying me',
    offer: (title: string): string => `**Notify me** pings you when a **${title}** lobby opens in this server.`,
    on: (title: string, hours: number): string =>
      `🔔 I’ll ping you when a **${title}** lobby opens in this server, at most once in ${hours} hours.`,
    off: (title: string): string => `🔕 I won’t ping you about **${title}** lobbies in this server.`,
    opened: (title: string): string => `🔔 A **${title}** lobby opened just above. You asked to be told.`,
    openedEarlier: (title: string, when: string): string =>
      `🔔 A **${title}** lobby opened in this channel ${when}. You asked to be told.`,
  },
  list: {
    title: 'Games in this server',
    noneHere: 'There is no game in this channel.',
    lobbies: '**Lobbies**',
    running: '**Under way**',
    free: (seats: number): string => `${counted(seats, 'seat')} free`,
    joined: (people: number): string => `${people} joined`,
    full: 'full, with a waiting list',
    starts: (when: string): string => `starts ${when}`,
    paused: 'paused',
    tables: (count: number): string => counted(count, 'table'),
    more: (count: number): string => `…and ${count} more.`,
  },
};
