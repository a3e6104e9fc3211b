import { expectTypeOf, test } from 'vitest';
import type { Variables, VariableValues } from './uri/variables.js';

test('variables are typed from the template', () => {
  expectTypeOf<Variables<'x://{a,b}/{+c}{/d*}{.e}{?f,g*}{&h}{#i}'>>().toEqualTypeOf<{
    a: string;
    b: string;
    c: string;
    d: string[];
    e: string;
    f?: string;
    g?: string[];
    h?: string;
    i: string;
  }>();
  expectTypeOf<Variables<string>>().toEqualTypeOf<VariableValues>();
});
