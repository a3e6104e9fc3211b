import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressPolicy } from './address-policy.js';

// These tests only classify text. None opens a socket.
const byDefault = addressPolicy();

test.each([
  ...['127.0.0.1', '127.9.9.9', '0.0.0.0', '10.1.2.3', '172.16.0.1', '192.168.1.1', '169.254.1.1', '100.64.0.1'],
  ...['198.18.0.1', '224.0.0.1', '255.255.255.255', '::', '::1', 'fe80::1', 'fe80::1%eth0', 'fd00::1', 'fec0::1'],
  ...['ff02::1', '2001:db8::1', 'localhost', ''],
])('%s is refused by default', (address) => {
  expect(byDefault(address, true)).toBe(false);
});

test('no IPv6 address that embeds a private IPv4 one is permitted', () => {
  const networks = fc.constantFrom('7f00', 'a00', 'ac10', 'c0a8', 'a9fe');
  const embeddings = fc.constantFrom(
    ...['::ffff:*', '::*', '::ffff:0:*', '64:ff9b::*', '64:ff9b:1::*', '2002:*::1', '2001:0:*::1'],
    ...['2600:1::5efe:*', '2600:1::200:5efe:*'],
  );
  const refused = fc.property(networks, fc.nat(0xffff), embeddings, (network, rest, embedding) => {
    expect(byDefault(embedding.replace('*', `${network}:${rest.toString(16)}`), true)).toBe(false);
  });
  fc.assert(refused, { seed: 1, numRuns: 300 });
});

test.each(['93.184.216.34', '172.32.0.1', '2600:1::1', '::ffff:93.184.216.34'])('%s needs only HTTPS', (address) => {
  expect({ https: byDefault(address, true), http: byDefault(address, false) }).toEqual({ https: true, http: false });
});

test('`allow` opens its addresses and ranges, and no others', () => {
  const permits = addressPolicy(['127.0.0.1', '10.1.0.0/16', '::1']);
  const open = ['127.0.0.1', '::ffff:127.0.0.1', '10.1.9.9', '::1'];
  expect([...open, '127.0.0.2', '10.2.0.1', 'fd00::1'].filter((address) => permits(address, false))).toEqual(open);
  expect(() => addressPolicy(['localhost'])).toThrow('IP addresses and CIDR ranges');
});
