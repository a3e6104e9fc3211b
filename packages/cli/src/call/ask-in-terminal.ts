import { confirm, log, multiselect, select, text } from '@clack/prompts';
import type { ElicitParams, ElicitResult } from '@plinth-mcp/envelope';
import { oneLine } from '../terminal/printable.js';
import { unlessCancelled } from '../terminal/unless-cancelled.js';
import { type Field, fieldsOf, type NamedField } from './field.js';
import { typedValue } from './typed-value.js';

type PromptOptions = { readonly output: NodeJS.WriteStream; readonly signal: AbortSignal };

/** Puts a server's question to the user. A page is only shown: opening it is the user's own act. */
export async function askInTerminal(question: ElicitParams, signal: AbortSignal): Promise<ElicitResult> {
  const common = { output: process.stderr, signal };
  const isPage = question.mode === 'url';
  if (isPage) log.info(oneLine(question.url), common);
  const fields = isPage ? [] : fieldsOf(question.requestedSchema);
  const active = isPage ? 'I have opened it' : fields.length > 0 ? 'Answer' : 'Accept';
  const message = `The server asks: ${oneLine(question.message)}`;
  if (!(await unlessCancelled(confirm({ ...common, message, active, inactive: 'Decline' }))))
    return { action: 'decline' };
  if (isPage) return { action: 'accept' };

  const content: [string, unknown][] = [];
  for (const field of fields) content.push([field.name, await askFor(field, common)]);
  common.output.write('\n');
  return { action: 'accept', content: Object.fromEntries(content) };
}

function optionsOf({ choices }: Field): { value: unknown; label: string }[] {
  return choices.map(({ value, label }) => ({ value, label: oneLine(label) }));
}

async function askFor(field: NamedField, common: PromptOptions): Promise<unknown> {
  const { name, isRequired, items, types, choices, schema } = field;
  const { title = name, description, default: defaultValue } = schema;
  const message = oneLine(`${title}${description ? `: ${description}` : ''}${isRequired ? '' : ' (optional)'}`);
  const asked = { ...common, message };

  if (items?.choices.length) {
    const initialValues = Array.isArray(defaultValue) ? defaultValue : [];
    const required = Number(schema.minItems) > 0 && isRequired;
    const picked = await unlessCancelled(multiselect({ ...asked, options: optionsOf(items), initialValues, required }));
    return picked.length > 0 || isRequired || defaultValue ? picked : undefined;
  }
  if (choices.length > 0) {
    const options = [...optionsOf(field), ...(isRequired ? [] : [{ value: undefined, label: 'Leave out' }])];
    return unlessCancelled(select({ ...asked, options, initialValue: defaultValue }));
  }
  if (types.includes('boolean')) return unlessCancelled(confirm({ ...asked, initialValue: defaultValue === true }));

  const read = (typed = '') =>
    typed === '' && (!isRequired || defaultValue !== undefined) ? defaultValue : typedValue(typed, field, 'This');
  const validate = (typed: string | undefined) => {
    try {
      return void read(typed);
    } catch (error) {
      return oneLine((error as Error).message);
    }
  };
  return read(await unlessCancelled(text({ ...asked, placeholder: oneLine(defaultValue ?? ''), validate })));
}
