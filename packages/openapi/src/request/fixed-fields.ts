import { quote } from '@plinth-mcp/envelope';
import { ToolError } from '@plinth-mcp/registry';
import { type Node, nodeOf } from '../document/node.js';
import type { Keywords } from '../schema/keywords.js';
import { type Schemas, withoutFields } from '../schema/schemas.js';

/** What the name of a fixed value begins with if it is a field of the body. */
export const BODY_FIELD = 'body.';

/** The fields that the author sets in an operation's body, or in each of its items if it is a list. */
export interface FixedFields {
  /** Those that the operation declares, which are sent. */
  readonly sent: readonly string[];
  /** All the fields in `fixed`. The model can set none, since an API may read one that it does not declare. */
  readonly reserved: readonly string[];
  readonly isList: boolean;
}

/** Finds the fields among the names in `fixed`, for a body of this schema. */
export function fixedFieldsOf(
  fixedNames: readonly string[],
  body: Keywords | undefined,
  schemas: Schemas,
): FixedFields {
  const reserved = fixedNames
    .filter((name) => name.startsWith(BODY_FIELD))
    .map((name) => name.slice(BODY_FIELD.length));
  const isList = body?.items !== undefined && body.properties === undefined;
  const sent = reserved.filter((field) => body && hasField(isList ? schemas.read(body.items) : body, field, schemas));
  return { sent, reserved, isList };
}

/** The schema of a body as the model is to send it. */
export function withoutFixedFields(body: Keywords, { sent, isList }: FixedFields, schemas: Schemas): Keywords {
  function objectWithout(object: Keywords): Keywords {
    const anyOf = object.anyOf?.map((branch) => withoutFields(schemas.read(branch), sent));
    return { ...withoutFields(object, sent), type: ['object'], ...(anyOf && { anyOf }) };
  }
  if (sent.length === 0) return body;
  return isList ? { ...body, type: ['array'], items: objectWithout(schemas.read(body.items)) } : objectWithout(body);
}

/** Adds the author's values to the model's body. Throws if the model has set one of the fields. */
export function withFixedFields(body: unknown, { sent, reserved, isList }: FixedFields, fixed: Node): unknown {
  if (reserved.length === 0) return body;
  // Some JSON readers ignore the case of a key, and some form readers take `owner[]` for `owner`.
  const plain = (key: string) => key.trim().toUpperCase().split('[', 1)[0];
  const keys = [body].flat().flatMap((item) => Object.keys(nodeOf(item)));
  const stray = keys.find((key) => reserved.some((field) => plain(field) === plain(key)));
  if (stray) throw new ToolError(`The body cannot hold ${quote(stray)}, which the server sets`);
  if (sent.length === 0) return body;
  const values = Object.fromEntries(sent.map((field) => [field, fixed[BODY_FIELD + field]]));
  const withValues = (item: unknown) => ({ ...nodeOf(item), ...values });
  return isList ? (body as unknown[] | undefined)?.map(withValues) : withValues(body);
}

function hasField({ properties = {}, anyOf = [] }: Keywords, field: string, schemas: Schemas): boolean {
  return (
    Object.hasOwn(properties, field) || anyOf.some((one) => Object.hasOwn(schemas.read(one).properties ?? {}, field))
  );
}
