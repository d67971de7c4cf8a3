import { accept, refuse, type Outcome } from '../../../common/public/outcome.ts';
import { HEADINGS, headingText, strideOf, type Board, type Cell, type Heading } from './board.ts';
import type { Systems } from './ship.ts';

export interface Course {
  heading: Heading;
  warp: number;
}

export const TOP_WARP = 9;
/** Questions up to this one are multiple choice, and a planet's is always among them. */
export const TOP_EASY_QUESTION = 5;

const OPEN_SPACE_LIMITS = [TOP_WARP, 5, 1];
const ZONE_LIMITS = [4, 2, 1];

export const courseLine = ({ heading, warp }: { heading: number; warp: number }): string =>
  `course ${headingText(heading)} ${warp}`;

export const enginesDown = ({ primary, secondary }: Systems): number => Number(!primary) + Number(!secondary);

/** Every warp up to this one is legal on the heading; 0 when none is. */
export function topWarp(board: Board, from: Cell, heading: Heading, down: number): number {
  const furthest = Math.min(board.reach(from, heading), OPEN_SPACE_LIMITS[down]!);
  const stride = strideOf(heading);
  for (let step = 0; step <= furthest; step++) {
    if (board.inZone(from + step * stride)) return Math.min(furthest, Math.max(step - 1, ZONE_LIMITS[down]!));
  }
  return furthest;
}

/** The cells that a course enters, or why it cannot be flown. No secret plays a part. */
export function plot(board: Board, from: Cell, { heading, warp }: Course, down: number): Outcome<Cell[]> {
  const top = topWarp(board, from, heading, down);
  if (warp <= top) return accept(board.path(from, heading, warp));

  const advice = top > 0 ? `The most on that heading is warp ${top}.` : 'Choose another heading.';
  const reach = board.reach(from, heading);
  if (warp > reach) {
    const hitsBase = board.base.includes(from + (reach + 1) * strideOf(heading));
    return refuse('blocked', `That course ${hitsBase ? 'enters the base' : 'leaves the board'}. ${advice}`);
  }
  const inZone = [from, ...board.path(from, heading, warp)].some((cell) => board.inZone(cell));
  const causes = [
    inZone && 'in the neutral zone',
    down > 0 && `with ${down === 1 ? 'an engine' : 'both engines'} down`,
  ];
  return refuse('too-fast', `Warp ${warp} is too fast ${causes.filter(Boolean).join(' ')}. ${advice}`);
}

export const borgHeadings = (board: Board, from: Cell, speed: number): Heading[] =>
  HEADINGS.filter((heading) => board.reach(from, heading) >= speed);
