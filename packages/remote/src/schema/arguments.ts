import { type JsonSchema, type Principal, type Schema, ToolError } from '@plinth-mcp/registry';
import { type Checked, customSchema, listProblems } from '@plinth-mcp/schema';
import type { AppFailure } from '../app-failure.js';
import type { AppFacts } from '../manifest/app-facts.js';
import { type AppSchemas, sizeOf } from './app-schemas.js';
import type { Account } from './time-budget.js';

/** If arguments up to this size are slow to check, only the schema can be at fault. */
const ORDINARY_BYTES = 4096;
const PROBLEMS_LISTED = 20;

/** The two places where a tool's arguments are checked. Each value is checked in one of them. */
export interface ArgumentChecks {
  /** Checks arguments of ordinary size, in the app's own time. */
  readonly input: Schema;
  /**
   * Throws a `ToolError` for large arguments that are not valid. It runs in the handler, where the caller is known, so
   * that one tenant's slow calls pause the app for that tenant alone.
   */
  checkLargeArguments(args: unknown, caller: Principal | undefined): void;
}

/** Makes the checks of a tool's `inputSchema`. */
export function argumentChecks(
  app: AppFacts & { schemas: AppSchemas },
  tool: string,
  json: JsonSchema,
): ArgumentChecks {
  function check(args: unknown, account: Account, size: number): Checked {
    try {
      return app.schemas.check(json, args, account, size);
    } catch (error) {
      throw new ToolError((error as AppFailure).sentenceAbout(app.manifest.name));
    }
  }

  return {
    input: customSchema({
      json: app.schemas.published(json),
      deterministic: true,
      check(value) {
        const size = sizeOf(value);
        return size > ORDINARY_BYTES ? { value } : check(value, 'app', size);
      },
    }),
    checkLargeArguments(args, caller) {
      const size = sizeOf(args);
      if (size <= ORDINARY_BYTES) return;
      const { problems } = check(args, `caller ${caller?.tenant ?? caller?.id}`, size);
      if (!problems) return;
      throw new ToolError(`Invalid arguments for ${app.prefix}${tool}:\n${listProblems(problems, PROBLEMS_LISTED)}`);
    },
  };
}
