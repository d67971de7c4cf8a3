import { quote, spokenBy, type Line } from '../../engine/public/line.ts';
import { accept, refuse, type Outcome } from '../../common/public/outcome.ts';
import { COMMAND, type SeatId } from '../../engine/public/seat.ts';
import { WordReader } from '../../engine/word-reader.ts';
import type { Event, Harm } from './events.ts';
import { formatShip } from './forces.ts';
import type { Chase, Order } from './state.ts';

export type Report =
  /** Read only once the sender is known to be Command, since what is wrong with it would name the kinds of ship. */
  | { type: 'setup'; typed: string[] }
  | ({ type: 'damage'; ship: string; by?: string } & Harm)
  | { type: 'destroy'; ship: string; by?: string }
  | { type: 'capture'; ship: string; by: string[] }
  | { type: 'reveal'; ship: string }
  | { type: 'marines' | 'far'; ship: string; on: boolean }
  | { type: 'ruling'; id: string }
  | { type: 'end-combat' | 'roll' | 'close' };

export type Command = Report | Order;
export type ReportOf<Type extends Report['type']> = Report & { type: Type };

const ORDERS = ['warp', 'groups', 'pursue', 'engage', 'pledge'];

export const isOrder = (command: Command): command is Order => ORDERS.includes(command.type);

type Reader = (words: WordReader) => Command;

const mark =
  (type: 'marines' | 'far'): Reader =>
  (words) => ({ type, ship: words.next(), on: words.optional('yes', 'no') !== 'no' });

function readChases(words: WordReader): Command {
  const chases: Chase[] = [];
  // Whatever follows an opening "none" is ignored.
  if (words.optional('none')) words.rest();
  while (words.left > 0) {
    const ship = words.next();
    if (!words.optional('none')) chases.push({ ship, group: words.number(1, 99) });
  }
  return { type: 'pursue', chases };
}

function readGroups(words: WordReader): Command {
  const groups: string[][] = [[]];
  for (const word of words.rest()) {
    if (word === '/') groups.push([]);
    else groups.at(-1)!.push(word);
  }
  return { type: 'groups', groups };
}

const readDamage = (words: WordReader): Command => ({
  type: 'damage',
  ship: words.next(),
  engines: words.number(-999, 999),
  superstructure: words.left > 0 ? words.number(-999, 999) : 0,
  by: words.nextIfAny(),
});

function readEngage(words: WordReader): Command {
  const group = words.left > 1 ? words.number(1, 99) : undefined;
  return { type: 'engage', group, fights: words.oneOf(['fight', 'leave']) === 'fight' };
}

// Any seat can draw these usages out, so they hold no rule.
const SYNTAX = new Map<string, [usage: string, read: Reader]>([
  ['damage', ['SHIP ENGINES SUPERSTRUCTURE [by SHIP]', readDamage]],
  ['destroy', ['SHIP [by SHIP]', (words) => ({ type: 'destroy', ship: words.next(), by: words.nextIfAny() })]],
  [
    'capture',
    ['SHIP by SHIPS', (words) => ({ type: 'capture', ship: words.next(), by: [words.next(), ...words.rest()] })],
  ],
  ['reveal', ['SHIP', (words) => ({ type: 'reveal', ship: words.next() })]],
  ['marines', ['SHIP yes|no', mark('marines')]],
  ['far', ['SHIP yes|no', mark('far')]],
  ['ruling', ['ID', (words) => ({ type: 'ruling', id: words.next() })]],
  ['end-combat', ['alone', () => ({ type: 'end-combat' })]],
  ['roll', ['alone', () => ({ type: 'roll' })]],
  ['close', ['alone', () => ({ type: 'close' })]],
  ['warp', ['SHIPS', (words) => ({ type: 'warp', ships: words.rest().filter((word) => word !== 'none') })]],
  ['groups', ['SHIPS / SHIPS', readGroups]],
  ['pursue', ['SHIP GROUP SHIP GROUP, or pursue none', readChases]],
  ['engage', ['GROUP fight|leave', readEngage]],
  ['pledge', ['yes|no', (words) => ({ type: 'pledge', pledges: words.oneOf(['yes', 'no']) === 'yes' })]],
]);

export function parse({ words: [verb = '', ...rest], typed }: Line): Outcome<Command> {
  if (verb === 'setup') return accept({ type: 'setup', typed: typed.slice(1) });
  const syntax = SYNTAX.get(verb);
  if (!syntax) return refuse('unknown-command', `"${verb}" is not a line of New Galena.`);
  const [usage, read] = syntax;
  const words = new WordReader(
    rest.map((word) => word.replace(/,$/, '')).filter((word) => word !== '' && word !== 'by'),
  );
  const command = read(words);
  return words.isUnderstood ? accept(command) : refuse('bad-command', `Write ${verb} ${usage}.`);
}

const yesOrNo = (yes: boolean): string => (yes ? 'yes' : 'no');
const orNone = (words: string[]): string[] => (words.length > 0 ? words : ['none']);

function wordsOf(command: Exclude<Command, { type: 'setup' }>): (string | number)[] {
  switch (command.type) {
    case 'damage':
      return [command.ship, command.engines, command.superstructure, ...(command.by ? ['by', command.by] : [])];
    case 'destroy':
      return [command.ship, ...(command.by ? ['by', command.by] : [])];
    case 'capture':
      return [command.ship, 'by', ...command.by];
    case 'reveal':
      return [command.ship];
    case 'marines':
    case 'far':
      return [command.ship, yesOrNo(command.on)];
    case 'ruling':
      return [command.id];
    case 'warp':
      return orNone(command.ships);
    case 'groups':
      return command.groups.flatMap((ships, index) => (index > 0 ? ['/', ...ships] : ships));
    case 'pursue':
      return orNone(command.chases.flatMap(({ ship, group }) => [ship, String(group)]));
    case 'engage':
      return [...(command.group ? [command.group] : []), command.fights ? 'fight' : 'leave'];
    case 'pledge':
      return [yesOrNo(command.pledges)];
    default:
      return [];
  }
}

export function lineOf(command: Exclude<Command, { type: 'setup' }>): string {
  const words = wordsOf(command).map((word) => (/^[\w/-]+$/.test(String(word)) ? word : quote(String(word))));
  return [command.type, ...words].join(' ');
}

export function format(command: Command, seat: SeatId, events: readonly Event[]): string[] {
  if (command.type !== 'setup') return [seat === COMMAND ? lineOf(command) : spokenBy(seat, lineOf(command))];
  return events.flatMap((event) => (event.type === 'forces' ? [`setup ${event.ships.map(formatShip).join(' ')}`] : []));
}
