/** What was done to a computer player, or what it did in return. No remark may say what it will do next. */
export type Occasion = 'steal' | 'vandalise' | 'share' | 'avenged' | 'returned';

export const enRemarks: Record<Occasion, ((name: string) => string)[]> = {
  steal: [
    (name) => `I saw that hand in my till, ${name}.`,
    (name) => `Those were my tokens, ${name}. I keep books, you know.`,
    (name) => `${name}, you could have built something instead.`,
    (name) => `Lock your doors, everyone. ${name} is about.`,
    (name) => `Of all the piles at this table, ${name}, why mine?`,
  ],
  vandalise: [
    (name) => `And what did that earn you, ${name}? Nothing.`,
    (name) => `I’m still sweeping up the glass, ${name}.`,
    (name) => `${name} came for my tokens and didn’t even want them.`,
    (name) => `That made nobody richer, ${name}.`,
  ],
  share: [
    (name) => `Thank you, ${name}. That did us both good.`,
    (name) => `A pleasure doing business, ${name}.`,
    (name) => `${name} shared with me. Take note, everyone.`,
    (name) => `That goes in my books in gold ink, ${name}.`,
  ],
  avenged: [
    (name) => `That was for last time, ${name}.`,
    (name) => `I did say that I’d noticed, ${name}.`,
    (name) => `Not so nice from that side, is it, ${name}?`,
  ],
  returned: [
    (name) => `One good turn deserves another, ${name}.`,
    (name) => `I hadn’t forgotten your kindness, ${name}.`,
  ],
};
