import type { $ZodType, ParsePayload } from 'zod/v4/core';
import type { SchemaNode } from '../json/node.js';
import { withProblems } from '../problems.js';
import type { Checked, CompiledSchema } from '../schema.js';
import { settle } from '../settle.js';
import { generatedFields } from '../values/generated-fields.js';
import { guardLongText } from '../values/long-text.js';
import { adapt, type UnknownKeys } from './adapt.js';
import { exportInput, exportOutput } from './export.js';
import { withGeneratedCode } from './generated-code.js';
import { describeIssues, parseContext } from './issues.js';
import { hasTooManyPending, TOO_MANY_PENDING } from './limits.js';

/** Generating code is wasted on a schema that is built for one request or seldom used. */
const CALLS_UNTIL_HOT = 32;

/** Compiles a zod schema for values that callers send. A form removes undeclared fields itself, and passes `refuse-later`. */
export function zodInput(schema: $ZodType, keys: 'refuse' | 'refuse-later' = 'refuse'): CompiledSchema {
  const { json, deterministic } = exportInput(schema);
  return { json, check: lazyCheck(schema, keys, json), deterministic };
}

/** Compiles a zod schema for values that handlers return. */
export function zodOutput(schema: $ZodType): CompiledSchema {
  const { json, encoded } = exportOutput(schema);
  const check = lazyCheck(schema, 'drop', json);
  if (!encoded) return { json, check };
  const fields = generatedFields(json);
  const encode = (checked: Checked) => {
    if (checked.problems) return checked;
    const context = { ...parseContext(), direction: 'backward' } as const;
    return settle(schema._zod.run({ value: checked.value, issues: [] }, context), (result) =>
      result.issues.length > 0 ? toChecked(result) : { value: fields.strip(result.value) },
    );
  };
  return { json, check: (value) => settle(check(value), encode) };
}

/** A check that does nothing until it is first called, and gets generated code once it is called often. */
function lazyCheck(schema: $ZodType, keys: UnknownKeys, json: SchemaNode): CompiledSchema['check'] {
  let check: CompiledSchema['check'] | undefined;
  return (value) => {
    check ??= guardLongText(makeCheck(schema, keys, json));
    return check(value);
  };
}

function makeCheck(schema: $ZodType, keys: UnknownKeys, json: SchemaNode): CompiledSchema['check'] {
  let { schema: parser, refusesLater } = adapt(schema, keys);
  let calls = 0;
  function parse(value: unknown): Checked | Promise<Checked> {
    if (calls < CALLS_UNTIL_HOT && ++calls === CALLS_UNTIL_HOT) parser = withGeneratedCode(schema, keys);
    const context = parseContext();
    const result = parser._zod.run({ value, issues: [] }, context);
    if (!(result instanceof Promise)) return toChecked(result);
    return result.then((parsed) => (hasTooManyPending(context) ? { problems: [TOO_MANY_PENDING] } : toChecked(parsed)));
  }
  if (!refusesLater) return parse;

  const fields = generatedFields(json);
  return (value) => {
    const undeclared = fields.inspect(value).flatMap(({ kind, problem }) => (kind === 'undeclared' ? problem : []));
    return settle(parse(value), (checked) => withProblems(checked, undeclared));
  };
}

function toChecked({ value, issues }: ParsePayload): Checked {
  return issues.length === 0 ? { value } : { problems: describeIssues(issues) };
}
