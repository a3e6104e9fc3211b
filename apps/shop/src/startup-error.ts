/** A reason not to start that the operator can mend. It is printed as it is, without a stack. */
export class StartupError extends Error {}
