import { InvalidArgumentError, Option } from 'commander';
import { wholeNumber } from '../engine/public/line.ts';

/** Each command's code loads only when it runs, so that the small ones start quickly. */
export function lazily<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, (...args: never[]) => unknown>>,
  name: Name,
): (...args: unknown[]) => Promise<void> {
  return async (...args) => void (await (await load())[name](...(args as never[])));
}

export const between = (least: number, most: number) => (word: string) => {
  const value = wholeNumber(word, least, most);
  if (value === undefined) throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  return value;
};

export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** What most commands take. */
export interface DataOptions {
  data: string;
  json?: boolean;
}

export const dataOption = (): Option =>
  new Option('--data <folder>', 'where games, decks and keys are kept').default('pegbridge-data');
