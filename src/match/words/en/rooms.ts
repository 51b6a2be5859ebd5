export const rooms = {
  offer: '**Nothing has been sent yet.** Tap to pass this on:',
  orSend: 'Or pass it on as you wrote it:',
  speechIsPublic: '-# A speech goes to the channel, for everyone to read.',
  straightOn: (phase: string): string =>
    `-# For the rest of ${phase}, what you write here goes straight there. I still ask if it could be meant otherwise.`,
  unsent: (phase: string): string => `This was an offer to pass on a line in ${phase}. The line was not sent.`,
  gone: 'That line was sent already, or its time has passed, so nothing more was sent.',
  withdrawn: 'This was a line from a chat that closed to you before it arrived.',
  earlier: 'You wrote that before this phase opened, so it was not sent. Write it again if you still mean it.',
  howToAnswer: '-# You can answer by writing to me here, whenever this chat is open.',
  earlierLines: '-# **Peek** shows more of the chat.',
};
