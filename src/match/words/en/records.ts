export const records = {
  buttons: { history: 'History', story: 'Full story', role: 'Role card', seal: 'Seal' },
  sealTitle: 'The seal on the deal',
  seal: (hash: string): string => `🔒 The seal: \`${hash}\``,
  keepSeal:
    'It lets anyone check that the deal never changes. Keep a copy. When the game is over, **Seal** shows the line that it was made from.',
  opened: (text: string): string => `🔓 The line that was sealed: \`${text}\``,
  checkSeal: 'It is a random salt, then the deal by seat. Its SHA-256 is the seal, so the deal has not changed.',
  debrief: 'Debrief',
  post: 'Post debrief for everyone',
  posted: (channel: string): string => `✅ The debrief is in ${channel}.`,
  missing: 'This game has no such thing to show.',
};
