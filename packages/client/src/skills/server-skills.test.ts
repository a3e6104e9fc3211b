import { expect, it } from 'vitest';
import { CACHE, scripted } from '../scripted-server.fixture.js';
import { skillsOf } from './index.js';

const DISCOVERED = {
  ...CACHE,
  supportedVersions: ['2026-07-28'],
  capabilities: { extensions: { 'io.modelcontextprotocol/skills': {} } },
};

it("lists skills within the client's limits, and warns through the client", async () => {
  const warnings: string[] = [];
  const { client } = await scripted(
    ({ method, id }) => (method === 'server/discover' ? DISCOVERED : { skills: [{}], nextCursor: `after-${id}` }),
    { maxPages: 2, onWarning: (message) => warnings.push(message) },
  );
  await expect((await skillsOf(client))?.list()).rejects.toThrow('more than 2 pages');
  expect(warnings).toHaveLength(2);
});

it('refuses the entry of another skill, also one whose URI has a broken escape', async () => {
  const skill = { uri: 'skill://%/a/SKILL.md', frontmatter: { name: 'a', description: 'A' }, resources: 'dynamic' };
  const { client } = await scripted(({ method }) => (method === 'server/discover' ? DISCOVERED : { skill }));
  await expect((await skillsOf(client))?.get('skill://a/SKILL.md')).rejects.toMatchObject({ reason: 'invalid-reply' });
});
