import type { Power } from '../../../match/words/en/powers.js';

export const en = {
  lobbyOpened: 'Your lobby is open below. Press **Start** when everyone has joined.',
  computerAdded: (players: number): string =>
    `A computer player has joined, as player ${players}. You can remove it under **Settings**.`,
  rematch: (name: string): string => `**${name}** wants a rematch. Press **Join** in the new lobby.`,
  noGameHere: 'There is no game in this channel. Open one with `/cartel` or `/economy`.',
  noVoting: 'This game has no voting. Your choices are on your panel: `/me`.',
  serverOnly: 'That works only in a server’s channel.',
  notInvited: 'I am not a member of this server, so I can’t post in it. Ask its owner to use my invite link.',
  notAMember: 'That has to be a person who is in this server.',
  hostRoleOnly: (role: string): string => `In this server, only ${role} and moderators open lobbies.`,
  whichPlayer: 'I can’t tell which player that is. Pick one from the list, or give a seat number.',
  whichGame: 'You run several games here. Say which with the `game` option.',
  nothingToMove: 'You don’t run any game in this server.',
  notAPlayer: 'not a player',
  deletedChannel: 'deleted-channel',
  me: {
    none: 'You are not in any game. Press **Join** in a lobby, or open one with `/cartel` or `/economy`.',
    title: '**Your games**',
  },
  relay: {
    off: 'This server has turned off messages sent through me, so I can’t pass yours on. You can still make your moves and write in the channel.',
    timedOut: 'You are timed out in this game’s server, so I can’t pass that on. You can still make your moves here.',
    gone: 'You are no longer in the server where this game is, so I can’t pass that on.',
    unknown: 'I couldn’t check with Discord that you may write in this game’s server, so nothing was sent. Try again.',
  },
  errors: {
    tooFast: 'That is too much at once, so this one was not counted. Try again in a few seconds.',
    busy: 'I am still making the last picture, file or game that you asked for. Ask for this one when that has come.',
    tooManyMessages: {
      dm: (until: string): string =>
        `That is too many messages at once. **This one does not count, nor does any DM before ${until}.** Buttons still work, and \`/me\` shows what is saved.`,
      channel: (until: string): string =>
        `That is too many messages at once. **What you write to me in a channel does not count until ${until}.** Buttons still work, and \`/me\` shows what is saved.`,
    },
    sameLabel: (option: string): string =>
      `That fits more than one \`${option}\`. Pick the one you mean from the list.`,
    handedBack: 'Here is what you wrote, so that it is not lost:',
    noSuchGame: 'That game no longer exists.',
    unknown: 'I don’t know that button or command. `/help` lists what I can do.',
    notAttached: '⚠️ The file could not be attached. Please try again.',
    notSaved: '❌ **That was not saved**: I can’t write to my database right now. Please try again in a minute.',
    newerData: 'This game was stored by a newer release of the bot. Ask whoever runs it to upgrade.',
    fault: '❌ Something went wrong on my side, and nothing changed. If it happens again, tell whoever runs the bot.',
  },
  written: {
    noGame: 'You have no move to make in any game just now. `/help` says how to start one.',
    elsewhere: 'There is no game in that channel, so **nothing was saved**. `/me` shows your games.',
  },
  settings: {
    title: 'Settings',
    change: 'Change a setting',
    changeMore: 'More economies',
    narrate: (role: string): string => `I’ll be the ${role}`,
    noNarrator: (role: string): string => `No ${role}`,
    removeComputer: 'Remove a computer player',
    now: (value: string): string => `Now: **${value}**`,
    overrule: 'Change them too',
    type: 'Type a value',
    value: 'New value',
    back: 'Back',
  },
  talk: {
    title: 'Your words',
    chat: 'Your line in the chat',
    speech: 'Your last speech, for the channel',
    say: 'What to say in the channel',
    spoken: '✅ Your speech is in the channel.',
  },
  seat: {
    remindersOn: 'Reminders are **on**: one DM before a deadline, in all your games.',
    remindersOff: 'Reminders are **off** in all your games.',
    turnOn: 'Turn reminders on',
    turnOff: 'Turn reminders off',
    substitute: 'Ask for a substitute',
    offered: 'Your seat is on offer in the channel, and is yours until someone takes it.',
    quit: 'Quit',
    quitWarning:
      'Quitting can’t be undone, and nobody can take your seat afterwards. A substitute is kinder to the table.',
    quitSure: 'Yes, quit',
    quitDone: 'You have quit.',
    hostPanel: 'Host’s panel',
    kept: '✅ Good to see you. Your seat is yours.',
    agreed: '✅ You agree.',
  },
  hosting: {
    asks: {
      replace: 'Whose seat should be offered to a substitute? To name the substitute too, use `/host replace`.',
      computer: 'Which offered seat should a computer take?',
      remove: 'Who should be removed? In the game’s channel, `/host remove` can search by name.',
      move: 'Where should the game go? For a channel that is not listed, run `/host move` there.',
      transfer: 'Who should be the host? For someone who is not listed, use `/host transfer`.',
      finish: 'Make this round the last? Everyone is told, and may still change their choice. It can’t be undone.',
      end: 'End the game now, with no winner?',
    } as Partial<Record<Power, string>>,
    sure: 'Yes, end it',
    removal: {
      ask: (name: string): string => `Remove **${name}** from the game? It can’t be undone.`,
      sure: 'Yes, remove',
    },
    finish: {
      lost: 'End the game now? It would have no winner, scores, debrief or spreadsheets.',
      offer: 'Or make this round the last, and have them all as soon as it closes.',
      sure: 'Make it the last round',
    },
  },
  script: {
    attached: 'Here is the whole game. `invisible-hand replay` settles it again, move by move.',
    sealed: 'This game’s choices are sealed, so it has no script.',
  },
  privacy: {
    attached: 'Here is everything I keep about you.',
    warning: [
      'I will remove your name and Discord id from every game, and offer any seat you hold now to a substitute. Your moves stay, under no name, so that other people’s games remain whole.',
      'Your own chat lines and questions go too, and what computer players heard from you. What other people wrote stays as it is until its game ends, even if it names you.',
      'Messages that I have already posted stay in Discord, and earlier backups keep your data until they are deleted. This can’t be undone.',
    ],
    confirm: 'Forget me',
    unfinished: 'I could not finish forgetting you just now. I will keep trying, and you need do nothing more.',
    forgotten: 'You are forgotten. A game that is still running keeps your bare id until it ends.',
  },
  setup: {
    title: 'Set-up check',
    moderatorsOnly: 'That needs the Manage Server permission.',
    ready: '✅ I can run games in this channel.',
    notReady: 'I can’t run games in this channel yet. I need:',
    missing: (names: string[]): string =>
      `I need **${names.join(', ')}** in this channel. A moderator can allow that under **Edit Channel → Permissions**; \`/setup check\` has the steps.`,
    privateThread: (me: string): string =>
      `This thread is private and I am not in it, so I can’t post here. Write a message here that mentions ${me}, which adds me, and try again.`,
    whereToClick:
      'Open this channel’s menu (long-press or right-click its name) → **Edit Channel** → **Permissions**. Add me under members, and tick each one.',
    permissions: {
      ViewChannel: 'View Channel',
      SendMessages: 'Send Messages',
      ReadMessageHistory: 'Read Message History',
      Connect: 'Connect',
      AttachFiles: 'Attach Files',
      CreatePublicThreads: 'Create Public Threads',
      SendMessagesInThreads: 'Send Messages in Threads',
    },
    why: {
      ViewChannel: 'to do anything here',
      SendMessages: 'to post the game',
      ReadMessageHistory: 'so that a restart never posts a message twice',
      Connect: 'to read a voice channel’s chat. I never join the call',
      AttachFiles: 'for charts and spreadsheets',
      CreatePublicThreads: 'to give each economy or table a thread',
      SendMessagesInThreads: 'to play in threads',
    },
    saved: '✅ Saved. Lobbies opened from now on use these settings.',
    savedForAll: '✅ Saved. This applies from now, to games that have already started too.',
    language: (name: string): string => `Language: **${name}**`,
    zone: (zone: string): string => `Time zone: **${zone}**`,
    quiet: (from: string, to: string): string => `Quiet hours: **${from} to ${to}**`,
    noQuiet: 'Quiet hours: **none**',
    hostRole: (role: string): string => `Who may host: ${role} and moderators`,
    anyoneHosts: 'Who may host: **anyone**',
    relay: (on: boolean): string => `Repeating people’s text: **${on ? 'on' : 'off'}**`,
    history: (days: number): string => `Finished games are kept for **${days} days**`,
    badZone: (typed: string): string =>
      `I don’t know the time zone “${typed}”. Type a large city near you, and pick from the list.`,
    badQuiet: (typed: string): string => `I can’t read “${typed}” as hours. Try 22:00-08:00, 10pm to 7am, or off.`,
    quietTooLong: (most: number): string => `Quiet hours must last between a minute and ${most} hours.`,
  },
  alerts: {
    backup:
      '⚠️ **Today’s backup failed.** The games go on, and I try again every hour. My log says why, and `invisible-hand doctor` checks the disk.',
    damage:
      '⚠️ **My database is damaged.** The older backups are kept. Stop me, and put the newest one back with `invisible-hand restore`.',
    disk: '⚠️ **My disk is nearly full.** When it is full, no move can be saved. Make the disk larger, or move old backups off it.',
    quarantine:
      '⚠️ **Discord has quarantined me as a suspected spammer,** so I can’t DM anyone new. The games go on through My panel. Appeal through Discord’s developer support, and lower `DISCORD_NEW_DMS_PER_MINUTE`.',
    downtime:
      '⚠️ **I was down, or could not reach Discord, for more than an hour.** I am back, and the games have been given that time. If you did not stop me, look at my host’s log.',
  },
  report: {
    button: 'Report a problem',
    label: 'What went wrong?',
    hint: 'It goes to whoever runs this bot, with your name and where you sent it from.',
    empty: 'That report was empty, so nothing was sent.',
    sent: '✅ Sent to whoever runs this bot. Thank you.',
    tooMany: (most: number): string =>
      `Your report was **not sent**: there have been too many lately, and each person can send ${most} an hour. Copy it and try again later.`,
    undelivered:
      'Your report was **not sent**: I can’t reach whoever runs this bot. Copy it and try again later, or ask a moderator of this server.',
    title: 'A problem was reported',
    from: (who: string): string => `From: ${who}`,
    place: (server: string, channel: string): string => `In: ${server}, ${channel}`,
  },
  help: {
    aboutData: 'To see what I keep about you, choose **Privacy** below.',
    policy: 'Privacy policy',
    more: 'Read about…',
    reads: {
      mention:
        'I read only DMs to me and messages that mention me. In a game’s channel I see who writes, but not what.',
      plain:
        'I read DMs to me, and all that is written in a game’s channel and its threads, to find votes. I keep and log none of that channel text. Discord also sends me the text of every other channel that I can see, and I drop it unread.',
    },
    start: {
      title: 'Getting started',
      lines: [
        'I run two games about markets. One person types a command, and everyone else can play by tapping.',
        '',
        '`/cartel` opens **Cartel**: find the hidden cartel before it bankrupts the market. 6 to 16 players.',
        '`/economy` opens **Financial Year**: build, share or steal for ten rounds. 5 to 200 players.',
        'Games last days unless you choose `pace: live`. Short of people? **Fill and start** seats computer players. In Cartel they argue: reply to one, or press **Talk**.',
        '',
        'Your secrets and moves are on your panel. It comes by DM, and **My panel** or `/me` opens it any time. You can also DM me a move, such as `steal bo`.',
        '`/status` shows the table, or finds you a lobby, and `/vote` votes. To quit or find a substitute, press **More** on your panel.',
      ],
    },
    rulings: { title: 'Our rulings', intro: 'The printed rule sheets leave some things open. These answers are ours.' },
    hosting: {
      title: 'Hosting and narrating',
      lines: [
        '`/host panel` has every power as a button. Each use is announced, and listed at the end. Nobody can pick roles, move for a player or edit tokens.',
        '',
        '**A host who plays** can pause and extend once a phase. Advancing, replacing, removing and ending need most living players, or a moderator who isn’t playing.',
        '',
        '**A narrator** (in Financial Year, an Accountant) does not play. Their panel has a line to read aloud at every step, and players’ private questions. They see each dawn or round first, and press Reveal or Deal. With `clock: False` they advance every phase by hand.',
      ],
    },
    privacy: {
      title: 'Privacy',
      lines: [
        'I keep your Discord id, your name as it was when you joined, your moves and promises, your results, when and how you left a seat, your clubs and check-ins, the id of our DM channel, and which games you asked to be notified of. Chat lines, questions to a narrator, whether you follow a game and your guesses in it, and what computer players took your talk to mean are deleted when the game ends.',
        'Whoever runs this bot can read its database, secrets included.',
        'Finished games are deleted after a year unless the server chose otherwise, and everything 30 days after I am removed from a server.',
        '`/privacy data` sends you your data, and `/privacy forget` removes you.',
        'If you are forgotten, I may keep the date and a hash of your id for a year, to forget you again if a backup is restored.',
        'For a correction or a complaint, press **Report a problem**. I pass it on and keep no copy.',
      ],
    },
  },
};
