import { isJsonObject } from '@plinth-mcp/envelope';
import { styleOf } from '../document/inputs.js';
import { essenceOf, FORM, isJsonType, isTextType } from '../document/media.js';
import { type Node, nodeOf, textOf } from '../document/node.js';
import type { References } from '../document/references.js';
import type { Keywords } from '../schema/keywords.js';
import { writeJson } from '../schema/long-integers.js';
import type { Schemas } from '../schema/schemas.js';
import { isFile } from '../schema/spelling.js';
import { fileOf, typeOfFile } from './files.js';
import { type BodyPart, multipart } from './multipart.js';
import { asText, pairs, queryOf } from './styles.js';
import { writeXml } from './xml.js';

/** An operation's request body, in the one media type that its tool sends. */
export interface Body {
  readonly required: boolean;
  readonly description: string | undefined;
  /** The schema of the `body` argument. */
  readonly keywords: Keywords;
  write(value: unknown): { readonly type: string; readonly content: string | Uint8Array };
}

interface Offer {
  readonly type: string;
  readonly essence: string;
  readonly keywords: Keywords;
  readonly encoding: Node;
}

type Format = Pick<Body, 'keywords' | 'write'>;

const JSON_TYPE = 'application/json';

/** Picks the media type that a model can best supply. Gives nothing if the document offers none. */
export function bodyOf(node: Node, references: References, schemas: Schemas): Body | undefined {
  const offers = Object.entries(nodeOf(node.content)).map(([type, media]): Offer => {
    const { schema, encoding } = references.follow(media);
    return { type, essence: essenceOf(type), keywords: schemas.read(schema), encoding: nodeOf(encoding) };
  });
  const find = (test: (offer: Offer) => unknown) => offers.find(test);
  const isMultipart = ({ essence, keywords }: Offer) => essence.startsWith('multipart/') && hasFields(keywords);
  const hasFiles = ({ keywords }: Offer) =>
    Object.keys(keywords.properties ?? {}).some((name) => isFileField(keywords, name, schemas));

  const withFiles = find((offer) => isMultipart(offer) && hasFiles(offer));
  const json = find(({ essence }) => essence === JSON_TYPE) ?? find(isJsonOffer);
  const form = find(({ essence, keywords }) => essence === FORM && hasFields(keywords));
  const parts = withFiles ?? find(isMultipart);
  const xml = find(({ essence, keywords }) => /[/+]xml$/.test(essence) && isStructured(keywords));
  const other = find(({ essence, keywords }) => isTextType(essence) && !isFile(keywords)) ?? offers[0];

  let format: Format;
  if (withFiles && (!json || hasFiles(json))) format = multipartFormat(withFiles, schemas);
  else if (json) format = jsonFormat(json);
  else if (form) format = formFormat(form);
  else if (parts) format = multipartFormat(parts, schemas);
  else if (xml) format = xmlFormat(xml, schemas);
  else if (other) format = isTextType(other.essence) ? textFormat(other) : fileFormat(offers);
  else return undefined;
  return { ...format, required: node.required === true, description: textOf(node.description) };
}

const hasFields = ({ type }: Keywords) => !type || type.includes('object');
const isStructured = ({ type, properties, anyOf }: Keywords) =>
  type ? !type.includes('string') : (properties ?? anyOf);
const asObject = (keywords: Keywords): Keywords => (keywords.type ? keywords : { ...keywords, type: ['object'] });

/** JSON is also YAML, and is what a wildcard with a structured schema expects. */
function isJsonOffer({ essence, keywords }: Offer): unknown {
  return isJsonType(essence) || (/\*|yaml$/.test(essence) && isStructured(keywords));
}

function jsonFormat({ type, keywords }: Offer): Format {
  const exact = type.includes('*') ? JSON_TYPE : type;
  if (!isFile(keywords)) return { keywords, write: (value) => ({ type: exact, content: writeJson(value) }) };
  return { keywords, write: (value) => ({ type: exact, content: fileOf('body', value).bytes }) };
}

function xmlFormat({ type, keywords }: Offer, schemas: Schemas): Format {
  const exact = type.replace('*+', '');
  return { keywords, write: (value) => ({ type: exact, content: writeXml(value, keywords, schemas) }) };
}

function textFormat({ type, essence, keywords }: Offer): Format {
  const exact = essence === 'text/*' ? 'text/plain' : type.replace('*+', '');
  const isPlain = keywords.type?.every((one) => one !== 'object' && one !== 'array') && !isFile(keywords);
  return {
    keywords: isPlain ? keywords : { type: ['string'], description: `Text of the type ${exact}` },
    write: (value) => ({ type: exact, content: asText(value) }),
  };
}

function fileFormat(offers: readonly Offer[]): Format {
  const allowed = offers.map(({ type }) => type);
  return {
    keywords: { type: ['string'], format: 'binary', description: `Of the type ${allowed.join(' or ')}` },
    write(value) {
      const file = fileOf('body', value);
      return { type: typeOfFile(file, allowed), content: file.bytes };
    },
  };
}

function formFormat({ type, keywords, encoding }: Offer): Format {
  function fieldPairs([name, value]: [string, unknown]) {
    const own = nodeOf(encoding[name]);
    const isJson = !hasStyle(own) && (isJsonObject(value) || isJsonType(essenceOf(String(own.contentType))));
    return pairs(styleOf(name, own, isJson ? 'json' : 'form'), value);
  }
  return {
    keywords: asObject(keywords),
    write: (value) => ({ type, content: queryOf(Object.entries(nodeOf(value)).flatMap(fieldPairs)) }),
  };
}

function multipartFormat({ essence, keywords, encoding }: Offer, schemas: Schemas): Format {
  function partsOf([name, value]: [string, unknown]): BodyPart[] {
    if (value === null) return [];
    const own = nodeOf(encoding[name]);
    const types = textOf(own.contentType)?.split(/\s*,\s*/) ?? [];
    if (isFileField(keywords, name, schemas)) {
      return [value].flat().map((item) => {
        const file = fileOf(`body.${name}`, item);
        return { name, content: file.bytes, type: typeOfFile(file, types), filename: file.name ?? name };
      });
    }
    if (hasStyle(own))
      return pairs(styleOf(name, own), value, String).map(([key, content]) => ({ name: key, content }));
    const type = types.find((one) => !one.includes('*'));
    const items = type && isJsonType(essenceOf(type)) ? [value] : [value].flat();
    return items.map((item) => ({
      name,
      content: asText(item),
      type: type ?? (typeof item === 'object' ? JSON_TYPE : undefined),
    }));
  }
  const type = essence === 'multipart/*' ? 'multipart/form-data' : essence;
  return {
    keywords: asObject(keywords),
    write: (value) => multipart(type, Object.entries(nodeOf(value)).flatMap(partsOf)),
  };
}

const hasStyle = ({ style, explode, allowReserved }: Node) => (style ?? explode ?? allowReserved) !== undefined;

/** Whether a field of an object, or of one of its branches, is a file or a list of files. */
function isFileField(object: Keywords, name: string, schemas: Schemas): boolean {
  const withBranches = (keywords: Keywords) => [keywords, ...(keywords.anyOf ?? []).map((one) => schemas.read(one))];
  return withBranches(object)
    .flatMap(({ properties, additionalProperties }) =>
      withBranches(schemas.read(properties?.[name] ?? additionalProperties)),
    )
    .some((field) => isFile(field) || isFile(schemas.read(field.items)));
}
