import { expect, test } from 'vitest';
import { readSettings } from './settings.js';

const KEY = 'k'.repeat(32);

test('a blank variable counts as unset', () => {
  const blank = {
    PORT: '',
    HOST: ' ',
    DATABASE_URL: '',
    SHOP_ADMIN_TOKEN: '\n',
    SHOP_STATE_KEYS: '',
    SHOP_DATA_DIR: '',
  };
  expect(readSettings(blank)).toEqual(readSettings({}));
  expect(readSettings({})).toMatchObject({ port: 3000, host: '127.0.0.1', adminToken: undefined });
});

test('stray whitespace and commas are ignored', () => {
  const env = { PORT: ' 80\r', HOST: '::', SHOP_ADMIN_TOKEN: `${KEY}\n`, SHOP_STATE_KEYS: ` ${KEY}1 , ${KEY}2,` };
  expect(readSettings(env)).toMatchObject({
    port: 80,
    host: '::',
    adminToken: KEY,
    stateKeys: [`${KEY}1`, `${KEY}2`],
  });
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '65536'],
  ['SHOP_BRIDGE', 'perhaps'],
  ['PORT', '1e3'],
  ['HOST', 'http://localhost'],
  ['SHOP_PUBLIC_URL', 'shop.example.org'],
  ['DATABASE_URL', 'mysql://me:hunter2@localhost/shop'],
  ['SHOP_ADMIN_TOKEN', 'several words with spaces'],
  ['SHOP_ADMIN_TOKEN', 'hunter2'],
  ['SHOP_SUPPORT_TOKEN', `${KEY}!`],
  ['SHOP_STATE_KEYS', `${KEY},short`],
  ['SHOP_BASKET_SECONDS', '-5'],
  ['SHOP_TRUSTED_PROXIES', '10.0.0.1, nginx'],
  ['SHOP_TRUSTED_PROXIES', '10.0.0.0/33'],
  ['SHOP_OAUTH_ISSUER', 'http://login.example.org'],
  ['SHOP_OAUTH_ISSUER', 'http://localhost.example.org'],
  ['SHOP_STORE_RATE_LIMIT', '100/s'],
  ['SHOP_AUDIT_KEY', 'hunter2'],
  ['OTEL_EXPORTER_OTLP_ENDPOINT', 'collector:4318'],
])('a bad %s is named, and its value %s is not shown', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must`));
  expect(() => readSettings({ [name]: value })).not.toThrow(value);
});

test.each([
  ['SHOP_PUBLIC_URL', { SHOP_OAUTH_ISSUER: 'https://login.example.com' }],
  ['SHOP_OAUTH_ISSUER', { SHOP_OAUTH_AUDIENCE: 'shop' }],
  ['SHOP_SUPPORT_TOKEN', { SHOP_ADMIN_TOKEN: KEY, SHOP_SUPPORT_TOKEN: KEY }],
])('%s is named when it does not fit the other settings', (name, env) => {
  expect(() => readSettings(env)).toThrow(new RegExp(`^${name} must`));
});

test('all problems are reported together', () => {
  expect(() => readSettings({ PORT: 'x', DATABASE_URL: 'y' })).toThrow(/^PORT .*\nDATABASE_URL /);
});
