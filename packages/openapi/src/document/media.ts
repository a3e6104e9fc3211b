/** The media type of a form. */
export const FORM = 'application/x-www-form-urlencoded';

/** A media type without its parameters, in lower case. */
export const essenceOf = (type: string): string => (type.split(';', 1)[0] as string).trim().toLowerCase();

/** Whether a media type is one JSON value. */
export const isJsonType = (essence: string): boolean => /[/+]json$|\/x-amz-json-[\d.]+$/.test(essence);

/** Whether a media type is text that a model can read and write. */
export const isTextType = (essence: string): boolean =>
  /^text\/|[/+-](xml|yaml|csv|sql|javascript|graphql|ndjson|jsonl|json-seq|jwt|urlencoded)$/.test(essence);
