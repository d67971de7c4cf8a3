import type { Dice } from '../../engine/dice.ts';
import { EventFold } from '../../engine/event-fold.ts';
import { spokenBy, type Line } from '../../engine/public/line.ts';
import { accept, atLine, refuse, type Outcome, type Refusal } from '../../common/public/outcome.ts';
import { listed } from '../../common/public/words.ts';
import type { Moment } from '../../engine/public/moment.ts';
import type { Panel } from '../../engine/public/panel.ts';
import type { Result, SeatId } from '../../engine/public/seat.ts';
import type { GameTypes, Ruleset } from '../../engine/ruleset.ts';
import { WordReader } from '../../engine/word-reader.ts';
import type { Entry } from './public/battle.ts';
import { enemyOf, isSide, SIDE_NAMES, SIDES, type Side } from './public/ships.ts';

export interface Ended {
  type: 'ended';
  result: Result;
}

export const victory = (side: Side, how: string): Result => ({
  winners: [side],
  text: `${SIDE_NAMES[side]} victory: ${how}.`,
});

export const draw = (why: string): Result => ({ winners: [], text: `A draw: ${why}.` });

const conceded = (side: Side): Ended => ({
  type: 'ended',
  result: victory(enemyOf(side), `the ${SIDE_NAMES[side]} commander concedes`),
});

export function tellResult(
  { result: { text, winners } }: Ended,
  undecided: Moment = { kind: 'defeat', title: 'A draw' },
): Entry[] {
  if (winners.length === 0) return [{ type: 'result', text, moment: undecided }];
  const title = `${listed(winners.map((seat) => `{${seat}}`))} ${winners.length > 1 ? 'win' : 'wins'}`;
  return [{ type: 'result', text, cue: 'victory', moment: { kind: 'victory', seat: winners[0], title } }];
}

/** The side that a line is for. Command may leave it unnamed when the game waits for one side only. */
function sideOfSender(seat: SeatId, awaited: readonly Side[], type: string): Outcome<Side> {
  if (awaited.length === 0) return refuse('game-over', 'The game is over.');
  if (isSide(seat)) return accept(seat);
  if (awaited.length === 1 && type !== 'concede') return accept(awaited[0]!);
  return refuse('which-side', `Say which side, as in "klingon: ${type}".`);
}

interface DuelTypes extends GameTypes {
  state: { result?: Result };
  command: { type: string };
}

interface DuelRules<Game extends DuelTypes> {
  awaiting: (state: Game['state']) => Side[];
  /** Tells the question that is open now from every other that the game asks. */
  question: (state: Game['state']) => string;
  evolve: (state: Game['state'], event: Game['event'] | Ended) => Game['state'];
  obey: (
    run: Run<Game['state'], Game['event']>,
    side: Side,
    command: Exclude<Game['command'], { type: 'concede' }>,
  ) => Refusal | void;
}

/** The part of a Ruleset that the four games of combat share: two sides, either of which may concede at any time. */
export const twoSidedRules = <Game extends DuelTypes>({
  awaiting,
  question,
  evolve,
  obey,
}: DuelRules<Game>): Pick<Ruleset<Game>, 'seats' | 'awaiting' | 'decision' | 'evolve' | 'result' | 'decide'> => ({
  seats: () => SIDES.map((id) => ({ id, label: SIDE_NAMES[id] })),
  awaiting,
  evolve,
  // A side that is not being asked can still concede or change a setting, whatever the other side does meanwhile.
  decision: (state, seat) => (isSide(seat) && !awaiting(state).includes(seat) ? 'none' : question(state)),
  result: (state) => state.result,
  decide(state, command, { seat, dice }) {
    const side = sideOfSender(seat, awaiting(state), command.type);
    if (!side.ok) return side;
    if (command.type === 'concede') return accept([conceded(side.value)]);
    const run = Object.assign(new EventFold(state, evolve), { dice });
    return obey(run, side.value, command as Parameters<typeof obey>[2]) ?? accept(run.events);
  },
});

export const recordLine = (seat: SeatId, line: string): string[] => [isSide(seat) ? spokenBy(seat, line) : line];

/** A line's words, where commas and semicolons are only there for the reader. */
export const wordsOf = (line: Line): string[] => line.words.flatMap((word) => word.split(/[,;]/)).filter(Boolean);

export const usage = (example: string): Refusal => refuse('bad-line', `Write it like this: ${example}`);

/** Reads a command that is one word, or lists the game's commands. */
export function bareCommand<const Type extends string>(
  words: readonly string[],
  bare: readonly Type[],
  others: readonly string[],
): Outcome<{ type: Type }> {
  const type = bare.find((word) => word === words[0]);
  if (!type) return refuse('unknown-command', `This game's commands are ${[...others, ...bare].join(', ')}.`);
  return words.length === 1 ? accept({ type }) : refuse('bad-line', `Nothing follows "${type}".`);
}

/** The part of a console that means the same in all four games. */
export function turnLamps(
  view: { awaiting: Side[]; result?: Result },
  seat: SeatId,
): Pick<Panel, 'torpedoes' | 'pegged' | 'mood'> {
  const torpedoes = view.awaiting.some((side) => side === seat);
  const mood = view.result?.winners.includes(seat) ? 'victory' : torpedoes ? 'turn' : undefined;
  return { torpedoes, pegged: 'greens', mood };
}

/** One command being worked out: its events so far, and the dice that it may roll. */
export type Run<State, Event> = Readonly<Pick<EventFold<State, Event>, 'state' | 'emit'>> & { readonly dice: Dice };

/** Each kind of set-up line. `read` notes it in the draft, and `example` is shown if its words do not fit. */
export type SetupLines<Draft> = Record<string, { example: string; read(words: WordReader, draft: Draft): void }>;

export function readSetup<Draft>(lines: readonly Line[], kinds: SetupLines<Draft>, draft: Draft): Refusal | undefined {
  for (const line of lines) {
    const words = new WordReader(wordsOf(line));
    const kind = kinds[words.next()];
    if (!kind) return atLine(line.number, usage(Object.keys(kinds).join(' | ')));
    kind.read(words, draft);
    if (!words.isUnderstood) return atLine(line.number, usage(kind.example));
  }
  return undefined;
}
