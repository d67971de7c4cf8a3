/** Help with the search, for a right answer out of turn. */
import { refuse } from '../../../common/public/outcome.ts';
import type { CommandOf } from '../commands.ts';
import type { Board, Cell } from '../public/board.ts';
import { partsOf, type Coordinate } from '../public/coordinate.ts';
import { nameOf, type Captain } from '../public/ship.ts';
import { cellsOf, liesIn, type Strip } from '../public/tips.ts';
import { planetsNeeded, type State } from '../state.ts';
import { unlessPlaying, type Play, type Ruling } from './play.ts';

/** In a very long game a tip may repeat a sweep older than this, which keeps its cost from growing. */
const HISTORY_PAGES_READ = 16;

/** The cells that a Captain has yet to rule out: those of their latest sensor contact, if they have one to follow. */
function cellsToSearch(state: State, board: Board, captain: Captain, needed: Coordinate[]): Cell[] {
  const { pages, latest } = state.history;
  const clear = new Set(state.ships[captain]!.tips?.flatMap((strip) => cellsOf(board, strip)));
  const planets = needed.map((at) => board.cell(at));
  let contact: Set<Cell> | undefined;
  for (const event of [...pages.slice(-HISTORY_PAGES_READ), latest].flat()) {
    if (event.type !== 'flown' || event.captain !== captain || event.calls.includes('flux')) continue;
    const swept = board.swept(board.cell(event.from), event.course.heading, event.entered);
    if (!event.calls.includes('sensor-planet')) for (const cell of swept) clear.add(cell);
    else if (planets.some((cell) => swept.has(cell))) contact = swept;
  }
  return [...(contact ?? board.cells)].filter((cell) => !clear.has(cell));
}

function stripsThrough(board: Board, cell: Cell): Strip[] {
  const { sector, row, column } = partsOf(board.name(cell));
  return [
    { sector, along: 'row', number: row },
    { sector, along: 'column', number: column },
  ];
}

/** The strip is drawn by lot, since always giving the most useful one would show where the planet is by omission. */
export function earnTip(play: Play, captain: Captain): void {
  const { state, board, rules, context } = play;
  const { found, orbit } = state.ships[captain]!;
  const needed = planetsNeeded(state, captain);
  const isSearching = !orbit && found.length !== rules.planetCount;
  const places = needed.map(partsOf);
  const strips = (isSearching ? cellsToSearch(state, board, captain, needed) : [])
    .flatMap((cell) => stripsThrough(board, cell))
    .filter((strip) => !places.some((place) => liesIn(strip, place)));
  if (strips.length > 0) play.emit({ type: 'tipped', captain, tip: { strip: context.chance.pick(strips) } });
  else if (state.borg) play.emit({ type: 'tipped', captain, tip: { borg: state.borg } });
}

/** A record has no picks, so it gives each tip as a line of Command's. */
export function giveTip(play: Play, { captain, strip }: CommandOf<'tip'>): Ruling {
  if (!play.rules.allAnswer) return refuse('no-tips', 'Tips need the set-up line "option all-answer".');
  const refusal = unlessPlaying(play, captain);
  if (refusal) return refusal;
  const { borg } = play.state;
  if (!strip)
    return borg ? play.emit({ type: 'tipped', captain, tip: { borg } }) : refuse('no-borg', 'This game has no Borg.');
  if (cellsOf(play.board, strip).length === 0) return refuse('bad-cell', `That ${strip.along} is not in play.`);
  if (planetsNeeded(play.state, captain).some((at) => liesIn(strip, partsOf(at))))
    return refuse('untrue', `A planet that ${nameOf(captain)} needs is in that ${strip.along}.`);
  play.emit({ type: 'tipped', captain, tip: { strip } });
}
