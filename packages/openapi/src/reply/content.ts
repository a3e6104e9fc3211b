import { isUtf8 } from 'node:buffer';
import { promisify } from 'node:util';
import { brotliDecompress, unzip } from 'node:zlib';
import { decodeJson } from '@plinth-mcp/envelope';
import type { OutboundReply } from '@plinth-mcp/outbound';
import { audio, type Content, embed, image } from '@plinth-mcp/registry';
import { essenceOf, isJsonType, isTextType } from '../document/media.js';
import { encode } from '../request/styles.js';
import { quoteLongIntegers } from '../schema/long-integers.js';

const DEEPEST_JSON = 256;
const UTF8 = new TextDecoder();
/** The image types that models read. */
const IMAGE = /^image\/(png|jpeg|gif|webp)$/;

const DECOMPRESS = new Map([
  ['gzip', promisify(unzip)],
  ['deflate', promisify(unzip)],
  ['br', promisify(brotliDecompress)],
]);

/** Some APIs and storage services compress a reply unasked. One that is broken, or grows past the limit, stays a file. */
export async function decompressed(reply: OutboundReply, replyBytes: number): Promise<OutboundReply> {
  const { 'content-encoding': coding, ...headers } = reply.headers;
  const decompress = DECOMPRESS.get(String(coding).toLowerCase());
  if (!decompress) return coding === 'identity' ? { ...reply, headers } : reply;
  return decompress(reply.body, { maxOutputLength: replyBytes }).then(
    (body) => ({ ...reply, headers, body }),
    () => reply,
  );
}

/** A reply's body as text, unless it is a file. */
export function textOfReply({ headers, body }: OutboundReply): string | undefined {
  const type = String(headers['content-type'] ?? '');
  const essence = essenceOf(type);
  const isText = isJsonType(essence) || isTextType(essence) || (essence === '' && isUtf8(body));
  if (!isText || headers['content-encoding']) return undefined;
  try {
    const charset = /charset="?([\w-]+)/i.exec(type)?.[1] ?? 'utf-8';
    return (/^utf-?8$/i.test(charset) ? UTF8 : new TextDecoder(charset)).decode(body);
  } catch {
    // The charset is unknown.
    return undefined;
  }
}

/** The object or list that a text holds, whatever type its server declared. Long whole numbers become strings. */
export function dataOf(text: string): object | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    const json = quoteLongIntegers(text);
    // Text this short cannot be nested too deeply to be sent on.
    return json.length <= 2 * DEEPEST_JSON ? JSON.parse(json) : (decodeJson(Buffer.from(json), DEEPEST_JSON) as object);
  } catch {
    return undefined;
  }
}

/** A reply's body as an image, a sound or an embedded file. */
export function fileOfReply({ headers, body }: OutboundReply): Content {
  const mimeType = essenceOf(String(headers['content-type'] ?? 'application/octet-stream'));
  if (IMAGE.test(mimeType)) return image(body, mimeType);
  if (mimeType.startsWith('audio/')) return audio(body, mimeType);
  const name = /filename="?([^";]+)/i.exec(String(headers['content-disposition']))?.[1] ?? 'file';
  return embed(`attachment:${encode(name)}`, body, { mimeType });
}
