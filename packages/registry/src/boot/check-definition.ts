import { isJsonObject } from '@plinth-mcp/envelope';
import type { Capability } from '../definitions/capability.js';
import type { Compiled } from './compile-capability.js';
import { culpritOf, type Problem } from './problem.js';
import {
  amount,
  anyObject,
  anyString,
  cacheHint,
  callback,
  checkSettings,
  flag,
  listOf,
  scopeList,
  setting,
  settingsOf,
} from './settings.js';

type Settings<Kind> = Omit<Extract<Capability, { kind: Kind }>, '~types'>;

const PORTABLE_NAME = /^[A-Za-z0-9_-]{1,64}$/;

/** Schemas are checked when they are compiled. */
const compiledLater = setting('a schema', () => true);

const complete = setting(
  'an object of lists and functions, by argument',
  (given) =>
    isJsonObject(given) && Object.values<unknown>(given).every((one = []) => Array.isArray(one) || callback.test(one)),
);

const common = {
  kind: anyString,
  name: setting('a string that is not empty', (name) => anyString.test(name) && name !== ''),
  title: anyString,
  description: anyString,
  icons: listOf('objects', isJsonObject),
  namespace: anyString,
  server: anyString,
  needs: anyObject,
  scopes: scopeList,
  guard: callback,
  requires: anyObject,
  timeoutMs: amount,
  answersWithoutState: flag,
  traits: listOf('traits', (trait) => isJsonObject(Object(trait).kind)),
  _meta: anyObject,
};
const readable = { ...common, mimeType: anyString, annotations: anyObject, cache: cacheHint, read: callback };

const SETTINGS_OF = {
  tool: settingsOf<Settings<'tool'>>(
    { ...common, input: compiledLater, output: compiledLater, annotations: anyObject, run: callback },
    ['name', 'run'],
  ),
  prompt: settingsOf<Settings<'prompt'>>({ ...common, input: compiledLater, complete, get: callback }, ['name', 'get']),
  resource: settingsOf<Settings<'resource'>>(
    {
      ...readable,
      uri: setting('a URI with a scheme', (uri) => anyString.test(uri) && URL.canParse(uri)),
      size: setting('a number', Number.isFinite),
    },
    ['name', 'uri', 'read'],
  ),
  template: settingsOf<Settings<'template'>>({ ...readable, uriTemplate: anyString, complete, list: callback }, [
    'name',
    'uriTemplate',
    'read',
  ]),
};

/** Whether a value comes from one of the `define` functions. */
export function isCapability(value: unknown): value is Capability {
  return Object.hasOwn(SETTINGS_OF, Object(value).kind);
}

/** What is wrong with a definition's settings, its schemas aside. */
export function settingsProblems(capability: Capability): Problem[] {
  return checkSettings(SETTINGS_OF[capability.kind], capability, culpritOf(capability), 'invalid-definition');
}

/** What works, but not with every client. */
export function warningsOf({ definition, warnings }: Compiled): readonly Problem[] {
  if (definition.kind !== 'tool' || PORTABLE_NAME.test(definition.name)) return warnings;
  const unportable = {
    code: 'unportable-name',
    culprit: culpritOf(definition),
    message: 'has a name that some clients refuse',
    fix: 'Use at most 64 letters, digits, underscores and hyphens.',
  };
  return [unportable, ...warnings];
}
