// Finds where values stand in a text that is known to be valid JSON. Values are read as the text that they are,
// since parsing would round a long number.

/** A stretch of a text. `end` is the first offset after it. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** All that stands between two commas of an array or object. Only the member of an object has a key. */
export interface Member extends Span {
  readonly key: string | undefined;
  readonly value: Span;
}

const [QUOTE, BACKSLASH, COMMA, COLON, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = Array.from(
  '"\\,:[]{}',
  (sign) => sign.charCodeAt(0),
);
const SPACE = 0x20;

/** An array or object, as the offsets of its own brackets, commas and colons. */
export type Container = readonly number[];

/** The arrays and objects that are longer than `longerThan`, the inner ones first. */
export function containersIn(json: string, longerThan: number): Container[] {
  const found: Container[] = [];
  const marks: number[] = [];
  const opened: number[] = [];
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) isInString = !isInString;
    else if (isInString) at += code === BACKSLASH ? 1 : 0;
    else if (code === COMMA || code === COLON) marks.push(at);
    else if (code === OPEN_ARRAY || code === OPEN_OBJECT) opened.push(marks.push(at) - 1);
    else if (code === CLOSE_ARRAY || code === CLOSE_OBJECT) {
      const first = opened.pop() as number;
      marks.push(at);
      if (at + 1 - (marks[first] as number) > longerThan) found.push(marks.splice(first));
      else while (marks.length > first) marks.pop();
    }
  }
  return found;
}

/** The members of one array or object in a text. */
export function* membersIn(json: string, marks: Container): Generator<Member> {
  const after = (index: number) => ({ start: (marks[index] as number) + 1, end: marks[index + 1] as number });
  const hasKeys = json[marks[0] as number] === '{';
  for (let index = hasKeys ? 1 : 0; index < marks.length - 1; index += hasKeys ? 2 : 1) {
    const value = trimmed(json, after(index));
    const first = after(hasKeys ? index - 1 : index);
    const key = hasKeys ? JSON.parse(json.slice(first.start, first.end)) : undefined;
    // Between the brackets of an empty array there is only white space.
    if (value.start < value.end) yield { key, value, start: first.start, end: marks[index + 1] as number };
  }
}

/** The members of the array or object that a text is. */
export function membersOf(json: string): Member[] {
  return containersIn(json, json.length - 1).flatMap((outermost) => [...membersIn(json, outermost)]);
}

/** A span without the white space at its ends. */
export function trimmed(json: string, { start, end }: Span): Span {
  while (start < end && json.charCodeAt(start) <= SPACE) start++;
  while (start < end && json.charCodeAt(end - 1) <= SPACE) end--;
  return { start, end };
}
