import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { problemsOf, site } from '../site.fixture.js';
import { skillsFromFolder } from './index.js';

const markdown = (name: string) => `---\nname: ${name}\ndescription: Brew thé\n---\n\n# Steps\n`;

/** A folder named `skills`, beside a file named `outside.txt`. */
function folderWith(files: Record<string, string | Uint8Array | { link: string }>): string {
  const parent = mkdtempSync(join(tmpdir(), 'plinth-skills-'));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  for (const [name, content] of Object.entries<(typeof files)[string]>({ '../outside.txt': 'Outside', ...files })) {
    const path = join(parent, 'skills', name);
    mkdirSync(dirname(path), { recursive: true });
    if (typeof content === 'object' && 'link' in content) symlinkSync(content.link, path);
    else writeFileSync(path, content);
  }
  return join(parent, 'skills');
}

async function filesBySkill(folder: string) {
  const { served } = await site(await skillsFromFolder(folder));
  const entries = await served.list();
  const files = entries.map(async (skill) => {
    const uris = (skill.resources as readonly { uri: string }[]).map(({ uri }) => uri);
    for (const uri of uris) await served.read(skill, uri);
    return [skill.frontmatter.name, uris];
  });
  return Object.fromEntries(await Promise.all(files));
}

test('finds skills at any depth, follows links within the folder, and leaves out hidden files', async () => {
  const folder = folderWith({
    'README.md': 'No skill',
    'drinks/tea/SKILL.md': markdown('tea'),
    'drinks/tea/.env': 'SECRET=1',
    'drinks/tea/green/SKILL.md': markdown('green'),
    'drinks/tea/green/about.md': { link: '../../../README.md' },
  });
  const green = ['skill://drinks/tea/green/SKILL.md', 'skill://drinks/tea/green/about.md'];
  expect(await filesBySkill(folder)).toEqual({ tea: ['skill://drinks/tea/SKILL.md', ...green], green });
});

test('a folder can be one skill', async () => {
  const folder = folderWith({ 'tea/SKILL.md': markdown('tea') });
  expect(await filesBySkill(join(folder, 'tea/'))).toEqual({ tea: ['skill://tea/SKILL.md'] });
});

test.each([
  ['CRLF', markdown('tea').replaceAll('\n', '\r\n')],
  ['CR', markdown('tea').replaceAll('\n', '\r')],
  ['a byte order mark', `\ufeff${markdown('tea')}`],
  ['blank lines first', `\n\n${markdown('tea')}`],
])('a SKILL.md with %s is served as the clean one', async (_, saved) => {
  const { served } = await site(await skillsFromFolder(folderWith({ 'tea/SKILL.md': saved })));
  expect(await served.load(await served.get('skill://tea/SKILL.md'))).toBe(markdown('tea'));
});

const tea = { 'tea/SKILL.md': markdown('tea') };

test.each([
  ['without frontmatter', { 'tea/SKILL.md': '# Steps' }],
  ['has no `description`', { 'tea/SKILL.md': '---\nname: tea\n---' }],
  ['at line 3', { 'tea/SKILL.md': '---\nname: tea\ndescription: Use when: thirsty\n---\n' }],
  ['not that of its folder', { 'tea/SKILL.md': markdown('coffee') }],
  ['not UTF-8', { 'tea/SKILL.md': Buffer.from(markdown('tea'), 'utf16le') }],
  ['has no SKILL.md', { ...tea, 'jam/skill.md': markdown('jam') }],
  ['has no SKILL.md', { 'README.md': '' }],
  ['a link out of the folder', { ...tea, 'tea/a.txt': { link: '../../outside.txt' } }],
  ['a link out of the folder', { 'tea/SKILL.md': { link: '../../outside.txt' } }],
  ['a link out of the folder', { ...tea, jam: { link: '..' } }],
  ['or to a hidden file', { ...tea, '.env': '', 'tea/a.txt': { link: '../.env' } }],
  ['a folder that holds it', { ...tea, 'tea/loop': { link: '.' } }],
  ['leads nowhere', { ...tea, 'tea/a.txt': { link: 'gone' } }],
  ['more than 16777216 bytes', { ...tea, 'tea/a.bin': new Uint8Array(2 ** 24) }],
])('boot names the folder, and says: %s', async (message, files) => {
  const folder = folderWith(files);
  const problems = await problemsOf(await skillsFromFolder(folder));
  expect(problems).toEqual([expect.stringContaining(message)]);
  expect(problems[0]).toContain(`[invalid-skill] skill "${folder}`);
});
