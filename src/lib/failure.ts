/** A mistake that the person at the terminal can put right. It is printed as one sentence, with no stack trace. */
export class Failure extends Error {}
