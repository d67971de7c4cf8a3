import { GUIDED_LINES } from '../../../../server/games/exploration/public/guided.ts';
import { CAPTAINS, type Captain } from '../../../../server/games/exploration/public/ship.ts';

export const MODES = {
  refereed: ['With a referee', 'A person is Command'],
  automatic: ['Everybody flies', 'The computer is Command'],
  solo: ['Solo', 'Race two computers'],
  two: ['Two players', 'Each hides a map for the other'],
  demo: ['Quick demo', 'A small map and a clock'],
} as const;
export type Mode = keyof typeof MODES;

/** The minutes that a new secret map of each length takes. */
export const LENGTHS = { Short: 15, Medium: 45, Long: 90 };

/** No deck can have this id. */
export const PRINTED = 'printed cards';
export const USUAL_RUN = 5;

export interface Chair {
  /** `person`, `empty`, or a computer's level. */
  player: string;
  /** Empty for the table's deck. */
  deck: string;
  easier: number;
}

export interface Choices {
  mode: Mode;
  /** The set-up line that picks the map. */
  map: string;
  /** The lines that were picked for the other kinds of map, which come back with their way to play. */
  otherMaps: Record<string, string>;
  /** The Captains that a saved scenario has starts for. */
  starts?: Captain[];
  /** Empty for the first in the seating order. */
  first: Captain | '';
  hidden: { planets: number; fluxes: number };
  chairs: Record<Captain, Chair>;
  cards: string;
  borg: string;
  /** The words of `option` lines. */
  options: string[];
  classifiedRun: number;
  turnSeconds: number;
  board: string;
}

const PLAYERS: Record<Mode, string[]> = {
  refereed: ['person', 'person', 'person'],
  automatic: ['person', 'person', 'person'],
  solo: ['person', 'normal', 'normal'],
  two: ['person', 'person'],
  demo: ['person', 'person', 'person'],
};
const MAPS: Partial<Record<Mode, string>> = { two: 'area 1 13', demo: 'demo 10' };

export function usualChoices(mode: Mode): Choices {
  const chairs = CAPTAINS.map((captain, index) => [
    captain,
    { player: PLAYERS[mode][index] ?? 'empty', deck: '', easier: 0 },
  ]);
  return {
    mode,
    map: MAPS[mode] ?? 'scenario random 1',
    otherMaps: {},
    first: '',
    hidden: { planets: 2, fluxes: 1 },
    chairs: Object.fromEntries(chairs),
    cards: 'tng',
    borg: 'gentle',
    options: mode === 'demo' ? ['teach'] : [],
    classifiedRun: USUAL_RUN,
    turnSeconds: 0,
    board: '',
  };
}

/** What the form opens with for one of the game's cards: a way to play, or `book`. */
export function choicesFor(way: string): Choices {
  const choices = usualChoices(Object.hasOwn(MODES, way) ? (way as Mode) : 'automatic');
  return way === 'automatic' || way === 'solo' ? { ...choices, map: `generate ${LENGTHS.Short}` } : choices;
}

export const offersPrinted = (mode: Mode): boolean => mode === 'refereed' || mode === 'two';

/** Changes the way to play, and with it only what that way decides or cannot use. */
export function changeMode(choices: Choices, mode: Mode): void {
  const [before, usual] = [usualChoices(choices.mode), usualChoices(mode)];
  choices.mode = mode;
  choices.otherMaps[before.map] = choices.map;
  choices.map = choices.otherMaps[usual.map] ?? usual.map;
  choices.options = [
    ...new Set([...choices.options.filter((word) => !before.options.includes(word)), ...usual.options]),
  ];
  if (choices.cards === PRINTED && !offersPrinted(mode)) choices.cards = usual.cards;
  if (PLAYERS[mode].join() === PLAYERS[before.mode].join()) return;
  for (const captain of CAPTAINS) choices.chairs[captain].player = usual.chairs[captain].player;
}

export const savedScenarioOf = (map: string): string | undefined => /^scenario saved (.+)/.exec(map)?.[1];

/** Two players with printed cards referee each other. */
export const isAutomatic = ({ mode, cards }: Choices): boolean => mode !== 'refereed' && cards !== PRINTED;

/** The book has starts for three Captains only. */
export function chairsFor({ mode, map, starts }: Choices): Captain[] {
  if (starts && savedScenarioOf(map)) return starts;
  return CAPTAINS.slice(0, mode === 'two' ? 2 : /^scenario (random|\d+$)/.test(map) ? 3 : 4);
}

export const seated = (choices: Choices): Captain[] =>
  chairsFor(choices).filter((captain) => choices.chairs[captain].player !== 'empty');

/** The first Captain races computers, and has not asked to answer their questions. */
const isLone = (choices: Choices): boolean =>
  choices.mode === 'solo' &&
  !choices.options.includes('all-answer') &&
  seated(choices).every((captain, index) => (choices.chairs[captain].player === 'person') === (index === 0));

type Option = [word: string, name: string, hint: string];

/** Each option that makes sense with the other choices. */
export function optionsFor({ mode, cards }: Choices): Record<'harder' | 'other', Option[]> {
  const [demo, two, deck] = [mode === 'demo', mode === 'two', cards !== PRINTED];
  const offered = (...options: (Option | false)[]): Option[] => options.filter((option) => option !== false);
  return {
    harder: offered(
      !demo && ['all-open', 'No multiple choice', 'Every question is an open one'],
      ['question-first', 'Question first', 'A wrong answer cancels the move'],
      !two && ['free-borg', 'Unleashed Borg', 'Command picks its speed, up to 10'],
    ),
    other: offered(
      ['teach', 'Teach the game', 'A lesson the first time that each thing happens'],
      deck && !demo && ['all-answer', 'Everybody answers', 'A right answer out of turn earns a tip'],
      !demo && ['queue-courses', 'Queue courses', 'Give the next course while others fly'],
      !demo && !two && ['announce-planets', 'Announce the planets', 'Everybody knows how many'],
      deck && (mode === 'automatic' || two) && ['spoken', 'Spoken answers', 'The table judges; no typing'],
    ),
  };
}

export function linesFor(choices: Choices): string[] {
  const { mode, cards, chairs, hidden } = choices;
  const offered = Object.values(optionsFor(choices)).flatMap((options) => options.map(([word]) => word));
  const lines = [
    choices.map,
    mode === 'two' && `two-player ${hidden.planets} ${hidden.fluxes}`,
    `captains ${seated(choices).join(' ')}`,
    choices.first && seated(choices).includes(choices.first) && `first ${choices.first}`,
    cards === PRINTED ? 'cards printed' : `cards ${cards === 'printed' ? 'saved printed' : cards}`,
    isAutomatic(choices) && `computer command ${choices.borg}`,
    ...seated(choices).flatMap((captain) => {
      const { player, deck, easier } = chairs[captain];
      if (player !== 'person') return [`computer ${captain} ${player}`];
      return cards === PRINTED ? [] : [deck && `cards ${captain} ${deck}`, easier && `easier ${captain} ${easier}`];
    }),
    ...choices.options.filter((word) => offered.includes(word)).map((word) => `option ${word}`),
    isLone(choices) && 'option solo',
    ...(mode === 'demo' ? GUIDED_LINES : []),
    choices.classifiedRun !== USUAL_RUN && `classified-run ${choices.classifiedRun}`,
    choices.turnSeconds && `turn-timer ${choices.turnSeconds}`,
    choices.board && `board ${choices.board}`,
  ];
  return lines.filter((line) => typeof line === 'string').filter(Boolean);
}

export function roughly(minutes: number): string {
  if (minutes < 90) return `about ${Math.max(5, Math.round(minutes / 5) * 5)} min`;
  return `about ${Math.round(minutes / 30) / 2} hours`;
}
