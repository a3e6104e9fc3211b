import { fileURLToPath } from 'node:url';
import { z } from 'zod';

const MAKE_ONE = '`openssl rand -hex 32` makes one';
const SECURE_ISSUER = /^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(\/|$))/;

const wholeNumber = (min: number, max: number) =>
  z
    .string()
    .refine((value) => /^\d+$/.test(value) && +value >= min && +value <= max, {
      error: `must be a whole number from ${min} to ${max}`,
    })
    .transform(Number);

const webAddress = (example: string) =>
  z.url({ protocol: /^https?$/, error: `must be a URL such as ${example}`, abort: true });
const list = z.string().transform((text) => text.split(',').flatMap((item) => item.trim() || []));
const network = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);
const networks = list
  .refine((items) => items.every((item) => network.safeParse(item).success), {
    error: 'must be comma-separated IP addresses or ranges, such as 10.0.0.0/8',
  })
  .default([]);
const token = z
  .string()
  .regex(/^[\w.~+/-]{16,}=*$/, `must be 16 or more letters, digits or any of -._~+/; ${MAKE_ONE}`);
const perMinute = wholeNumber(0, 1_000_000_000);

const Variables = z.object({
  NODE_ENV: z.string().optional(),
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.union([z.hostname(), z.ipv6()], 'must be a host name or an IP address, such as 0.0.0.0').default('127.0.0.1'),
  SHOP_PUBLIC_URL: webAddress('https://shop.example.com').optional(),
  SHOP_BRIDGE: z.stringbool({ error: 'must be true or false' }).default(false),
  SHOP_TRUSTED_PROXIES: networks,
  SHOP_APP_NETWORKS: networks,
  SHOP_DRAIN_SECONDS: wholeNumber(0, 600).default(0),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must be a URL such as postgres://user:password@localhost:5432/shop')
    .optional(),
  // The default does not depend on the working directory, which a client that starts the shop chooses.
  SHOP_DATA_DIR: z.string().default(fileURLToPath(new URL('../.data', import.meta.url))),
  SHOP_ADMIN_TOKEN: token.optional(),
  SHOP_SUPPORT_TOKEN: token.optional(),
  SHOP_OAUTH_ISSUER: webAddress('https://login.example.com')
    .regex(SECURE_ISSUER, 'must start with https://, unless it is on this machine')
    .optional(),
  SHOP_OAUTH_AUDIENCE: z.string().optional(),
  SHOP_OAUTH_ROLES_CLAIM: z.string().optional(),
  SHOP_STATE_KEYS: list
    .refine((keys) => keys.length > 0 && keys.every((key) => key.length >= 32), {
      error: `must be comma-separated keys of 32 characters or more; ${MAKE_ONE}`,
    })
    .optional(),
  SHOP_STORE_RATE_LIMIT: perMinute.default(12_000),
  SHOP_ADMIN_RATE_LIMIT: perMinute.default(6000),
  SHOP_FAILED_SIGN_IN_LIMIT: perMinute.default(600),
  SHOP_AUDIT_KEY: z.string().min(32, `must be 32 characters or more; ${MAKE_ONE}`).optional(),
  SHOP_AUDIT_DAYS: wholeNumber(1, 36_500).default(90),
  OTEL_EXPORTER_OTLP_ENDPOINT: webAddress('http://localhost:4318').optional(),
  SHOP_BASKET_SECONDS: wholeNumber(1, 31_536_000).default(86_400),
});

/** The variables that the shop reads, and the rules between them. */
export const Environment = Variables.superRefine((env, context) => {
  const report = (name: keyof typeof env, message: string) =>
    context.addIssue({ code: 'custom', path: [name], message });
  if (env.SHOP_OAUTH_ISSUER && !env.SHOP_PUBLIC_URL) {
    report('SHOP_PUBLIC_URL', 'must be set with SHOP_OAUTH_ISSUER, since tokens are issued for that address');
  }
  for (const name of ['SHOP_OAUTH_AUDIENCE', 'SHOP_OAUTH_ROLES_CLAIM'] as const) {
    if (env[name] && !env.SHOP_OAUTH_ISSUER) report('SHOP_OAUTH_ISSUER', `must be set with ${name}`);
  }
  if (env.SHOP_SUPPORT_TOKEN && env.SHOP_SUPPORT_TOKEN === env.SHOP_ADMIN_TOKEN) {
    report('SHOP_SUPPORT_TOKEN', 'must differ from SHOP_ADMIN_TOKEN');
  }
});
