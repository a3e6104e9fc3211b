const PORTABLE = /^[\w-]+$/;
const LONGEST = 24;

/** A different prefix for each server's name, in the characters that every client accepts. A name that has only those is kept. */
export function prefixesFor(names: readonly string[]): Map<string, string> {
  const taken = new Set(names.filter((name) => PORTABLE.test(name)));

  function freeStem(name: string): string {
    const words = name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[\w-]+/g) ?? ['server'];
    // Names such as io.github.acme/files differ at the end.
    while (words.length > 1 && words.join('_').length > LONGEST) words.shift();
    const stem = words.join('_');
    let free = stem;
    for (let number = 2; taken.has(free); number++) free = `${stem}_${number}`;
    taken.add(free);
    return free;
  }
  return new Map(names.toSorted().map((name) => [name, `${PORTABLE.test(name) ? name : freeStem(name)}__`]));
}
