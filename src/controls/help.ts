import { games } from '../games/registry.js';
import { type Card, notice, paragraphs } from '../lib/card.js';
import { asLanguage, type Language } from '../lib/language.js';
import { literal, oneLine } from '../lib/text.js';
import { limits } from '../match/state/limits.js';
import { Refusal } from '../match/state/refusal.js';
import type { Operator } from '../runtime/operator.js';
import type { Control } from './control.js';
import { aloneButtons } from './lobby/alone.js';
import { words } from './words/index.js';

export function helpTopics(language: Language): Record<string, Card> {
  const { help } = words[language];
  const abouts = games.map((game) => ({ kind: game.kind, ...game.wording.about(language) }));
  return {
    start: help.start,
    ...Object.fromEntries(abouts.map(({ kind, title, rules }) => [kind, { title, lines: rules }])),
    rulings: {
      title: help.rulings.title,
      lines: [help.rulings.intro, ...abouts.flatMap(({ title, rulings }) => ['', `**${title}**`, ...rulings])],
    },
    ...Object.fromEntries(games.flatMap((game) => Object.entries(game.lessons?.(language) ?? {}))),
    hosting: help.hosting,
    privacy: help.privacy,
  };
}

/** A bracket or a space would end a Markdown link. */
function linkTo(url: string, label: string): string {
  return `[${label}](${new URL(url).href.replaceAll('(', '%28').replaceAll(')', '%29')})`;
}

export function helpCard(topic: string, language: Language, operator: Operator, inServer: boolean): Card {
  const { help, report } = words[language];
  const all = helpTopics(language);
  const options = Object.entries(all).map(([value, { title = '' }]) => ({ value, label: title }));
  const menu = { id: `help:${language}`, placeholder: help.more, options };
  const card = all[topic] ?? help.start;
  const url = operator.privacyPolicyUrl();
  const policy = url && URL.canParse(url) ? [linkTo(url, help.policy)] : [];
  const reads = help.reads[operator.readsContent() ? 'plain' : 'mention'];
  const footer =
    card === help.start ? [[help.aboutData, ...policy].join(' ')] : card === help.privacy ? [reads, ...policy] : [];
  return {
    ...card,
    lines: paragraphs(card.lines, footer),
    rows: [menu, [...(inServer ? aloneButtons(language) : []), { id: `problem:${language}`, label: report.button }]],
  };
}

export const helpMenu: Control = {
  async press({ runtime, interaction, subject, value }) {
    return { card: helpCard(value ?? '', asLanguage(subject), runtime.operator, interaction.inGuild()), update: true };
  },
};

/** A report that does not go is shown again, since a form forgets what was typed in it. */
export const problemButton: Control = {
  form({ subject }) {
    const { button: title, label, hint } = words[asLanguage(subject)].report;
    return { id: `problem:${asLanguage(subject)}`, title, label, hint, maxLength: limits.reportLength, relayed: false };
  },
  async press({ runtime, interaction, actor, subject, value }) {
    const { report } = words[asLanguage(subject)];
    const quoted = (value ?? '')
      .split('\n')
      .map(oneLine)
      .filter(Boolean)
      .map((line) => `> ${literal(line)}`);
    if (quoted.length === 0) throw new Refusal(report.empty);
    const { guild, channelId } = interaction;
    const origin = [
      report.from(`${literal(actor.name)} (${actor.id})`),
      ...(guild ? [report.place(`${literal(oneLine(guild.name))} (${guild.id})`, `<#${channelId}>`)] : []),
    ];
    const outcome = await runtime.operator.report(actor.id, { title: report.title, lines: paragraphs(origin, quoted) });
    if (outcome === 'sent') return { card: notice(report.sent) };
    return {
      card: notice(outcome === 'tooMany' ? report.tooMany(limits.reportsPerHour) : report.undelivered, ...quoted),
    };
  },
};
