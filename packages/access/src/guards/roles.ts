import type { Guard } from '@plinth-mcp/registry';
import { after } from '@plinth-mcp/server/extension';
import { type LookUp, oncePerRequest } from './once-per-request.js';

/** Says where a caller's roles come from, and gives the way to make a guard that wants any one of some roles. */
export function roles<Role extends string = string>(
  lookUp: LookUp<NoInfer<Role> | readonly NoInfer<Role>[]>,
): (...anyOf: [Role, ...Role[]]) => Guard {
  const rolesOf = oncePerRequest(lookUp, (found): string[] => (typeof found === 'string' ? [found] : [...found]));
  return (...anyOf) => {
    const isWanted = (role: string) => anyOf.includes(role as Role);
    const allows = (held: readonly string[] | undefined) => held?.some(isWanted) === true;
    return (subject) => after(rolesOf(subject), allows);
  };
}
