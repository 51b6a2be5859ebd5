export type { OptionValues } from './client/command-input.js';
export type { Person } from './client/person.js';
export { AFTER_STORE, FROM_THE_EDGE } from './faults.js';
export { buttonsOf, selectsOf, textOf, titleOf } from './reading.js';
export { type StandIn, startStandIn } from './stand-in.js';
export type { Answer, Channel, Guild, MemberPermission, Message } from './state/model.js';
export type { Change, StandInOptions } from './state/world.js';
