import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { StartupError } from './startup-error.js';

/** What the environment configures. */
export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly publicUrl?: string;
  /** When set, the shop runs on PostgreSQL and `dataDir` is not used. */
  readonly databaseUrl?: string;
  readonly dataDir: string;
  readonly adminToken?: string;
  readonly stateKeys?: readonly string[];
  readonly basketSeconds: number;
}

const wholeNumber = (min: number, max: number) =>
  z
    .string()
    .refine((value) => /^\d+$/.test(value) && +value >= min && +value <= max, {
      error: `must be a whole number from ${min} to ${max}`,
    })
    .transform(Number);

const stateKeys = z
  .string()
  .transform((list) => list.split(',').flatMap((key) => key.trim() || []))
  .refine((keys) => keys.length > 0 && keys.every((key) => key.length >= 32), {
    error: 'must be comma-separated keys of 32 characters or more; `openssl rand -hex 32` makes one',
  });

const Environment = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.union([z.hostname(), z.ipv6()], 'must be a host name or an IP address, such as 0.0.0.0').default('127.0.0.1'),
  SHOP_PUBLIC_URL: z.url({ protocol: /^https?$/, error: 'must be a URL such as https://shop.example.com' }).optional(),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a URL such as postgres://user:password@localhost:5432/shop')
    .optional(),
  // The default does not depend on the working directory, which a client that starts the shop chooses.
  SHOP_DATA_DIR: z.string().default(fileURLToPath(new URL('../.data', import.meta.url))),
  SHOP_ADMIN_TOKEN: z
    .string()
    .regex(/^[!-~]+$/, 'must be ASCII without spaces, since it travels in a header')
    .optional(),
  SHOP_STATE_KEYS: stateKeys.optional(),
  SHOP_BASKET_SECONDS: wholeNumber(1, 31_536_000).default(86_400),
});

/** Reads the settings, treating a blank variable as unset. Errors name the variable, never its value. */
export function readSettings(env: Readonly<Record<string, string | undefined>>): Settings {
  const trimmed = Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]);
  const { data, error } = Environment.safeParse(Object.fromEntries(trimmed));
  if (error)
    throw new StartupError(error.issues.map(({ path, message }) => `${String(path[0])} ${message}`).join('\n'));
  return {
    port: data.PORT,
    host: data.HOST,
    publicUrl: data.SHOP_PUBLIC_URL,
    databaseUrl: data.DATABASE_URL,
    dataDir: resolve(data.SHOP_DATA_DIR),
    adminToken: data.SHOP_ADMIN_TOKEN,
    stateKeys: data.SHOP_STATE_KEYS,
    basketSeconds: data.SHOP_BASKET_SECONDS,
  };
}
