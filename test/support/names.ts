export const NAMES = 'Ana Bo Cy Di Ed Flo Gus Hal Ivy Jo Kai Lu Max Nia Oz Pia Quin Ro Sam Tia Uma Vic Wes'.split(' ');
