import type { Capability, CapabilitySpec } from '../definitions/capability.js';
import { Shapes } from './shapes.js';

type Definition<Kind> = Omit<Extract<Capability, { kind: Kind }>, '~types'>;

const { any, callable, flag, listOf, object, text } = Shapes;

const common: Shapes<CapabilitySpec & { kind: unknown }> = {
  kind: any,
  name: any,
  title: text,
  description: text,
  icons: listOf('objects', object.is),
  namespace: text,
  server: text,
  needs: object,
  scopes: any,
  guard: callable,
  requires: object,
  timeoutMs: any,
  answersWithoutState: flag,
  traits: listOf('traits', object.is),
  _meta: object,
};
const readable = { ...common, mimeType: text, annotations: object, cache: object, read: any };

/** The settings of each kind of definition. */
export const SHAPES_OF: { readonly [Kind in Capability['kind']]: Shapes<Definition<Kind>> } = {
  tool: { ...common, input: any, output: any, annotations: object, run: any },
  prompt: { ...common, input: any, complete: object, get: any },
  resource: { ...readable, uri: any, size: any },
  template: { ...readable, uriTemplate: any, complete: object, list: callable },
};

/** The setting that holds each kind's handler. */
export const HANDLER_OF = { tool: 'run', prompt: 'get', resource: 'read', template: 'read' } as const;

/** Whether a value comes from one of the `define` functions. */
export function isCapability(value: unknown): value is Capability {
  return Object.hasOwn(SHAPES_OF, Object(value).kind);
}
