const MOST_VALUES = 64;

/** Keeps a function's recent answers. Clients send the same few header values again and again. */
export function remember<T>(read: (value: string) => T): (value: string) => T {
  const answers = new Map<string, T>();
  let lastValue: string | undefined;
  let lastAnswer: T;
  return (value) => {
    // Comparing with the last value spares hashing a string that is new with every request.
    if (value === lastValue) return lastAnswer;
    if (answers.size >= MOST_VALUES) answers.clear();
    lastAnswer = answers.get(value) ?? read(value);
    lastValue = value;
    answers.set(value, lastAnswer);
    return lastAnswer;
  };
}
