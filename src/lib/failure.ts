/** A mistake in what a person gave, which they can put right. It is shown as one sentence, with no stack trace. */
export class Failure extends Error {}
