import { createRequire } from 'node:module';

/** The version of this package, which is that of every Plinth package. */
export const version: string = createRequire(import.meta.url)('#manifest').version;
