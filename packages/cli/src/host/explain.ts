import { inspect } from 'node:util';

const FOREIGN_FRAME = /^ +at .*(node:internal|node:async_hooks|data:text|\/node_modules\/).*\n?/gm;

/** A thrown value as a report: what went wrong, and where in the user's code. */
export function explain(error: unknown): string {
  const { name, message, code, port } = Object(error) as Error & { code?: string; port?: number };
  if (name === 'BootError' || name === 'TransformError' || code === 'ERR_MODULE_NOT_FOUND') return message;
  if (code === 'EADDRINUSE') {
    return `Port ${port} is in use. Stop what listens there, or choose another port (plinth dev --port, or PORT).`;
  }
  if (typeof error === 'string') return error;
  return inspect(error).replace(FOREIGN_FRAME, (frame) => (frame.trimEnd().endsWith('{') ? '{\n' : ''));
}
