export const NAMES = 'Ana Bo Cy Di Ed Flo Gus Hal Ivy Jo Kai Lu Max Nia Oz Pia Quin Ro Sam Tia Uma Vic Wes'.split(' ');

/** 200 names of Discord's greatest length, all markup, and each shared by four people. */
export const LONG_NAMES = Array.from({ length: 200 }, (_, index) => `${'*_'.repeat(15)}${index % 50}`.padEnd(32, '~'));
