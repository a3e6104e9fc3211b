/** The token is at fault, so the answer is 401. The message is for the log. */
export class InvalidToken extends Error {
  override readonly name = 'InvalidToken';
}

/** The provider could not say whether the token is good, so the answer is 503. The message is for the log. */
export class ProviderFailure extends Error {
  override readonly name = 'ProviderFailure';
}
