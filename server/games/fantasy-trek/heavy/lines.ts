import { oneOf, wholeNumber, type Line } from '../../../engine/public/line.ts';
import { accept, type Outcome } from '../../../common/public/outcome.ts';
import { bareCommand, usage, wordsOf, type SetupLines } from '../duel.ts';
import { brokenRule } from '../public/broken-rule.ts';
import type { Past } from '../public/experience.ts';
import { GRID, helmLine, MAX_SPEED, STEADY, type Helm, type Pose } from '../public/flight.ts';
import { BANKS, noPower, powerLine, type HeavyOptions, type Power } from '../public/heavy.ts';
import { FACINGS } from '../public/sheet.ts';
import { SIDES, type Side } from '../public/ships.ts';

export interface PowerCommand {
  type: 'power';
  power: Power;
  /** The dice for this turn's fire come in later `roll` lines. */
  rollsLater?: boolean;
  /** A record keeps no secret from its reader, so dice that do not fit its line can be refused. */
  inRecord?: boolean;
}

export type HeavyCommand = { type: 'helm'; helm: Helm } | PowerCommand | { type: 'roll' } | { type: 'concede' };

export interface Opening {
  options: HeavyOptions;
  poses: Record<Side, Pose>;
  /** Missing from the games that the first release stored. */
  past?: Past;
}

export const ROLLS_LATER = 'roll-later';
const MOST_POWER = 12;
const HELM_WORDS = new Map<string, ['turn' | 'climb', number]>([
  ['port', ['turn', -1]],
  ['starboard', ['turn', 1]],
  ['climb', ['climb', 1]],
  ['dive', ['climb', -1]],
]);

export const usualOpening = (): Opening => ({
  options: { halfMicros: false },
  poses: {
    federation: { x: 9, y: 4, level: 9, course: 90, speed: 2 },
    klingon: { x: 15, y: 8, level: 7, course: 270, speed: 3 },
  },
});

export const SETUP_LINES: SetupLines<Opening> = {
  micros: {
    example: 'micros half',
    read: (words, { options }) => (options.halfMicros = words.oneOf(['half', 'full']) === 'half'),
  },
  'weapon-limit': {
    example: `weapon-limit 2 (from 1 to ${MOST_POWER})`,
    read: (words, { options }) => (options.weaponLimit = words.number(1, MOST_POWER)),
  },
  start: {
    example: 'start klingon 15 8 7 270 3 (x, y, level, course, speed)',
    read(words, { poses }) {
      const side = words.oneOf(SIDES);
      poses[side] = {
        x: words.number(1, GRID.width),
        y: words.number(1, GRID.height),
        level: words.number(1, GRID.levels),
        course: words.number(0, 315),
        speed: words.number(0, MAX_SPEED),
      };
      words.require(poses[side].course % 45 === 0);
    },
  },
};

export const setupLinesOf = ({ options, poses }: Opening): string[] => [
  ...SIDES.map((side) => {
    const { x, y, level, course, speed } = poses[side];
    return `start ${side} ${x} ${y} ${level} ${course} ${speed}`;
  }),
  ...(options.halfMicros ? ['micros half'] : []),
  ...(options.weaponLimit ? [`weapon-limit ${options.weaponLimit}`] : []),
];

function parseHelm(words: string[]): Outcome<HeavyCommand> {
  const helm = { ...STEADY };
  for (let word = words.shift(); word; word = words.shift()) {
    if (word === 'steady') continue;
    const [control, amount] =
      word === 'slow' ? (['slow', wholeNumber(words.shift(), 0, 99)] as const) : (HELM_WORDS.get(word) ?? []);
    if (!control || amount === undefined) return usage('helm port climb slow 1 (or starboard, dive, steady)');
    if (helm[control] !== 0)
      return brokenRule('helm', 'a ship turns 45 degrees at most, and climbs or dives one level.');
    helm[control] = amount;
  }
  return accept({ type: 'helm', helm });
}

function parsePower(words: string[], inRecord: boolean): Outcome<HeavyCommand> {
  const rollsLater = words.includes(ROLLS_LATER);
  const power = noPower();
  for (let word = words.shift(); word; word = words.shift()) {
    const bank = oneOf(word, BANKS);
    if (bank && power.banks.includes(bank)) return brokenRule('power', 'each bank fires once a turn.');
    if (bank) power.banks.push(bank);
    if (bank || word === 'none' || word === ROLLS_LATER) continue;
    const facing = word === 'reinforce' ? oneOf(words.shift(), FACINGS) : undefined;
    const use = oneOf(word, ['ecm', 'eccm', 'accelerate', 'micros']);
    const points = wholeNumber(words.shift(), 0, 99);
    if (points !== undefined && use) power[use] += points;
    else if (points !== undefined && facing) power.reinforce[facing] = (power.reinforce[facing] ?? 0) + points;
    else return usage('power fore-disruptor aft-photon micros 4 ecm 2 eccm 1 reinforce fore 2 accelerate 1');
  }
  return accept({ type: 'power', power, rollsLater, inRecord });
}

export function parse(line: Line): Outcome<HeavyCommand> {
  const words = wordsOf(line);
  if (words[0] === 'helm') return parseHelm(words.slice(1));
  if (words[0] === 'power') return parsePower(words.slice(1), line.number > 0);
  return bareCommand(words, ['roll', 'concede'], ['helm', 'power']);
}

export function lineOf(command: HeavyCommand): string {
  if (command.type === 'helm') return helmLine(command.helm);
  return command.type === 'power' ? powerLine(command.power) : command.type;
}
