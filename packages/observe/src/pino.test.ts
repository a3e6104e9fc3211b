import { expect, it } from 'vitest';
import { observed, traceparent } from './observed.fixture.js';

it("pino gets a handler's records with the request's identity", async () => {
  const { call, log } = await observed({});
  await call('pay', { _meta: { traceparent } });
  const identity = { server: 'default', capability: 'pay', principal: 'ann', tenant: 'acme', client: 'desk' };
  expect(log).toMatchObject([{ level: 30, msg: 'Charged', cents: 5, traceparent, ...identity }]);
});

it('pino gets an exception under the reference that the client got', async () => {
  const { call, log } = await observed({});
  const { data, message } = (await call('crash')) as Error & { data: { reference: string } };
  expect(message).not.toContain('password');
  expect(log).toMatchObject([{ level: 50, reference: data.reference, err: { message: 'password in a message' } }]);
});
