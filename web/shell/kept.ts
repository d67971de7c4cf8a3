/** JSON that this browser keeps between visits. */
export interface Kept<Value> {
  read(): Value | null;
  keep(value: Value): void;
  forget(): void;
}

/** Storage throws when cookies are blocked or it is full. What it refuses then lasts as long as the page. */
const unstored = new Map<string, string | null>();

export function readKeptText(name: string): string | null {
  try {
    return unstored.has(name) ? unstored.get(name)! : localStorage.getItem(`pegbridge.${name}`);
  } catch {
    return null;
  }
}

export function keepText(name: string, text: string | null): void {
  try {
    if (text === null) localStorage.removeItem(`pegbridge.${name}`);
    else localStorage.setItem(`pegbridge.${name}`, text);
    unstored.delete(name);
  } catch {
    unstored.set(name, text);
  }
}

export const kept = <Value>(name: string): Kept<Value> => ({
  read: () => JSON.parse(readKeptText(name) ?? 'null') as Value | null,
  keep: (value) => keepText(name, JSON.stringify(value)),
  forget: () => keepText(name, null),
});

/** Also kept with the page's place in the history, so that a reload or Back finds it even when storage is blocked. */
export function keptWithPage<Value>(name: string): Pick<Kept<Value | null>, 'read' | 'keep'> {
  const stored = kept<Value | null>(name);
  const withPage = (): Record<string, Value> | null => history.state as Record<string, Value> | null;
  return {
    read: () => stored.read() ?? withPage()?.[name] ?? null,
    keep(value) {
      stored.keep(value);
      history.replaceState({ ...withPage(), [name]: value }, '');
    },
  };
}
