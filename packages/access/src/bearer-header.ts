const BEARER = /^bearer +([\w.~+/-]+=*)$/i;

/** The token in an `Authorization` header, if it has one of the form that RFC 6750 allows. */
export function bearerOf(authorization: string | undefined): string | undefined {
  return BEARER.exec(authorization ?? '')?.[1];
}
