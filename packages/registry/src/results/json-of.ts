/** The JSON of a handler's data. Throws for what would otherwise be sent as nothing or as `{}`. */
export function jsonOf(value: unknown): string {
  const json = JSON.stringify(value);
  if (json === undefined) throw new TypeError('The handler returned a value that has no JSON form');
  if (json.includes('{}')) JSON.stringify(value, refuseOpaque);
  return json;
}

function refuseOpaque(key: string, member: unknown): unknown {
  if (typeof member !== 'object' || member === null || Object.keys(member).length > 0) return member;
  const type = Object.prototype.toString.call(member).slice('[object '.length, -1);
  if (type === 'Object' || type === 'Array') return member;
  throw new TypeError(`The handler returned a ${type}${key && ` in "${key}"`}, which has no JSON form`);
}
