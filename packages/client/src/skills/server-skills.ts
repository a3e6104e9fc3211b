import { unescape as decoded } from 'node:querystring';
import { quote, type ResourceListing } from '@plinth-mcp/envelope';
import { resourceListing, type Shape, shape } from '@plinth-mcp/envelope/schemas';
import * as z from 'zod';
import { Client } from '../client.js';
import { invalidReply } from '../errors.js';
import type { List } from '../flow/paging.js';
import { finalResult } from '../flow/rounds.js';
import type { RequestOptions } from '../options.js';
import { type Skill, skillShape } from './entry.js';
import { listedFile, verified } from './verify.js';

/** The skills of one server. No file is fetched until it is read. */
export interface ServerSkills {
  /** Every skill that the server lists. */
  list(options?: RequestOptions): Promise<Skill[]>;
  /** The current entry of a skill, listed or not, by the URI of its SKILL.md. */
  get(uri: string, options?: RequestOptions): Promise<Skill>;
  /** A skill's SKILL.md, verified against its entry. */
  load(skill: Skill, options?: RequestOptions): Promise<string>;
  /** A file of a skill, by its path within it or its URI, verified against the entry. */
  read(skill: Skill, file: string, options?: RequestOptions): Promise<string | Uint8Array>;
  /** The direct children of a directory. Absent if the server does not read directories. */
  readonly readDirectory: ((uri: string, options?: RequestOptions) => Promise<ResourceListing[]>) | undefined;
}

function listOf<Entry>(method: string, member: string, entry: Shape<Entry>): List<string, Entry> {
  const page = shape(() => z.object({ [member]: z.array(entry.schema), nextCursor: z.string().optional() }));
  return { method, member, page, entry } as unknown as List<string, Entry>;
}

const SKILLS = listOf('skills/list', 'skills', skillShape);
const CHILDREN = listOf('resources/directory/read', 'resources', resourceListing);
const getResult = shape(() => z.object({ skill: skillShape.schema }));

/**
 * A server's skills, or `undefined` if it does not declare the extension.
 *
 * @example
 * const skills = await skillsOf(client);
 * for (const { frontmatter } of (await skills?.list()) ?? []) console.log(frontmatter.description);
 */
export async function skillsOf(client: Client, options?: RequestOptions): Promise<ServerSkills | undefined> {
  const declared = (await client.discover(options)).capabilities.extensions?.['io.modelcontextprotocol/skills'];
  if (!declared) return undefined;

  async function read(skill: Skill, file: string, options?: RequestOptions): Promise<string | Uint8Array> {
    const listed = listedFile(skill, file);
    return verified(skill, listed, (await client.readResource(listed.uri, options)).contents);
  }

  return {
    list: (options) => Client.list(client, SKILLS, options),
    async get(uri, options) {
      const { skill } = finalResult(getResult, await client.request('skills/get', { uri }, options));
      if (decoded(skill.uri) !== decoded(uri)) throw invalidReply(`it is about ${quote(skill.uri)}`);
      return skill;
    },
    load: async (skill, options) => (await read(skill, skill.uri, options)) as string,
    read,
    readDirectory:
      declared.directoryRead === true
        ? (uri, options) => Client.list(client, { ...CHILDREN, params: { uri } }, options)
        : undefined,
  };
}
