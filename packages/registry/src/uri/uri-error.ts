/** A URI that matches a template, but whose variables are not fit to reach a handler. */
export class UriError extends Error {
  override readonly name = 'UriError';
  /** The route whose template matched, if a router found it. */
  route: unknown;
}
