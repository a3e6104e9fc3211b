const NOT_BASE64 = /[^A-Za-z0-9+/=]/;
const ARGUMENTS_PER_CALL = 8192;

/** Encodes bytes as standard, padded base64. */
export function encodeBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += ARGUMENTS_PER_CALL) {
    binary += Reflect.apply(String.fromCharCode, undefined, bytes.subarray(start, start + ARGUMENTS_PER_CALL));
  }
  return btoa(binary);
}

/** Decodes standard, padded base64. Anything else, white space included, gives `undefined`. */
export function decodeBase64(text: string): Uint8Array<ArrayBuffer> | undefined {
  if (text.length % 4 !== 0 || NOT_BASE64.test(text)) return undefined;
  let binary: string;
  try {
    binary = atob(text);
  } catch {
    return undefined;
  }
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Encodes text as the base64 of its UTF-8 bytes. */
export function encodeBase64Text(text: string): string {
  return encodeBase64(new TextEncoder().encode(text));
}

/** Reverses `encodeBase64Text`. Broken base64 or UTF-8 gives `undefined`. */
export function decodeBase64Text(text: string): string | undefined {
  const bytes = decodeBase64(text);
  try {
    return bytes && new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
