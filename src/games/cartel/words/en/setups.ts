export const enSetups = {
  setting: { label: 'Setup', hint: 'Classic, the printed game (default), or our Inquiry or Mystery for up to 16' },
  each: {
    classic: {
      label: 'Classic',
      summary: ['**Classic** is the printed game, for 6 to 10.', 'A cartel member whom the Council inspects is out.'],
    },
    inquiry: {
      label: 'Inquiry',
      summary: [
        '**Inquiry** is our own setup, for 6 to 16. Everyone knows which roles are in play.',
        'The Council only learns, so it has to convince the table.',
      ],
    },
    mystery: {
      label: 'Mystery',
      summary: [
        '**Mystery** is our own setup, for 6 to 16. The deck is drawn in secret from a short list.',
        'The Council only learns, and any claim may be a bluff.',
      ],
    },
  },
  claims: '**Roles are secret,** but you may claim any role, truly or falsely. Showing your card is cheating.',
  deck: (players: number): string => `**The deck for ${players} players:**`,
  decks: (players: number): string => `**The deck for ${players} players is one of these:**`,
  byTable: 'The deck depends on the size of the table. **Rules** in its thread shows it.',
  market: 'Whoever is not in the cartel is in the *market*.',
};
