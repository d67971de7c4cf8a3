import type { Chance } from '../../../engine/chance.ts';
import { CELL_COUNT, HEADINGS, STRIDES, type Board, type Cell } from '../public/board.ts';
import { TOP_EASY_QUESTION, type Course } from '../public/course.ts';
import type { Knowledge } from '../public/knowledge.ts';
import { goesAsFar, topWarps } from '../public/routes.ts';
import type { Rules } from '../public/view.ts';

export interface Skill {
  /** How far it misjudges a course, in moves. */
  blur: number;
  /** The share of its searching courses that it picks blindly. */
  whims: number;
  /** Uses its classified questions. */
  asks: boolean;
  /** Weighs harder questions, suspected fluxes and the Borg. */
  wary: boolean;
}

export interface Flight {
  board: Board;
  knowledge: Knowledge;
  rules: Rules;
  from: Cell;
  down: number;
  /** Planets that it has orbited and not won. */
  unwon: Cell[];
  homeward: boolean;
}

// A course is scored in moves saved.
const LARGEST_CLOSE_LEAD = 45;
const CELLS_WORTH_A_MOVE = 12;
const HARD_QUESTION_COST = 0.7;
const LOST_TURN_COST = 3;
const BLIND = 1000;
const UNREACHED = 40;

/** Courses from the cells around the ship to the nearest goal, round the cells where a flux has been met. */
function coursesTo(goals: Cell[], { board, from, down }: Flight, fluxRisk: Float32Array): Uint8Array {
  const tops = topWarps(board, down);
  const courses = new Uint8Array(CELL_COUNT).fill(UNREACHED);
  const queue = [...goals];
  for (const goal of goals) courses[goal] = 0;
  for (const cell of queue) {
    // Only the cells one course from the ship are looked up, and by now they all have their count.
    if (courses[cell]! > courses[from]!) break;
    const next = Math.min(courses[cell]! + 1, UNREACHED - 1);
    for (let way = 0; way < STRIDES.length; way++) {
      // A course is legal both ways or neither, so the search can run outward from the goals.
      const top = tops[cell * STRIDES.length + way]!;
      for (let warp = 1; warp <= top; warp++) {
        const start = cell + warp * STRIDES[way]!;
        if (fluxRisk[start] === 1) break;
        if (courses[start]! < next && goesAsFar(tops, start, way, top - warp)) break;
        if (courses[start] !== UNREACHED) continue;
        courses[start] = next;
        queue.push(start);
      }
    }
  }
  return courses;
}

/** For each cell, the chance that it holds what one of the leads points to. */
function odds(leads: Cell[][]): Float32Array {
  const chances = new Float32Array(CELL_COUNT);
  for (const lead of leads) for (const cell of lead) chances[cell] = Math.max(chances[cell]!, 1 / lead.length);
  return chances;
}

const bits = (share: number): number => (share > 0 ? -share * Math.log2(share) : 0);

/** What is learnt of a lead by sensing some of its cells and perhaps ending on one. */
function leadWorth(lead: Cell[], swept: Set<Cell>, last: Cell): number {
  const landed = lead.includes(last) ? 1 / lead.length : 0;
  const sensed = lead.filter((cell) => cell !== last && swept.has(cell)).length / lead.length;
  return 1.5 * (bits(landed) + bits(sensed) + bits(1 - landed - sensed)) + 4 * landed;
}

function aimOf({ board, knowledge, unwon, homeward }: Flight): {
  goals: Cell[];
  lead?: Cell[];
  weights?: Float32Array;
} {
  if (homeward) return { goals: board.ports, lead: board.ports };
  if (unwon.length > 0) return { goals: unwon, lead: unwon };
  const leads = knowledge.leads('planet');
  const [lead] = leads.filter(({ length }) => length <= LARGEST_CLOSE_LEAD).sort((a, b) => a.length - b.length);
  if (lead) return { goals: lead, lead };
  const unswept = knowledge.unsweptCells();
  const weights = new Float32Array(CELL_COUNT);
  for (const cell of unswept) weights[cell] = 1;
  for (const cell of leads.flat()) weights[cell] = 2;
  return { goals: unswept, weights };
}

export function chooseCourse(flight: Flight, skill: Skill, chance: Chance): Course {
  const { board, knowledge, rules, from, down } = flight;
  const { goals, lead, weights } = aimOf(flight);
  const isSure = flight.homeward || flight.unwon.length > 0;
  const fluxRisk = odds(knowledge.leads('flux'));
  const borgRisk = odds(skill.wary && rules.borg ? [knowledge.borgCells()] : []);
  const courses = coursesTo(goals, flight, fluxRisk);
  const tops = topWarps(board, down);

  const blur = !isSure && chance.fraction() < skill.whims ? BLIND : skill.blur;

  let best = { score: -Infinity, course: { heading: 0, warp: 1 } as Course };
  HEADINGS.forEach((heading, way) => {
    const swept = new Set<Cell>();
    let [risk, fresh] = [0, 0];
    board.path(from, heading, tops[from * HEADINGS.length + way]!).forEach((last, step) => {
      const warp = step + 1;
      for (const cell of board.sensedAt(last, heading)) {
        if (cell !== from && !swept.has(cell)) fresh += weights?.[cell] ?? 0;
        if (cell !== from) swept.add(cell);
      }
      const lands = lead?.includes(last) === true;
      const found = isSure ? (lands ? 4 : 0) : lead ? leadWorth(lead, swept, last) : fresh / CELLS_WORTH_A_MOVE;
      // Ending on a planet is safe even when it shares its cell with a flux.
      const atRisk = Math.min(1, risk + borgRisk[last]! + (lands ? 0 : fluxRisk[last]!));
      const hard = skill.wary && warp > TOP_EASY_QUESTION && !rules.choicesOnly && !(isSure && lands);
      const score =
        found * (1 - atRisk) -
        courses[last]! -
        LOST_TURN_COST * atRisk -
        (hard ? HARD_QUESTION_COST : 0) +
        chance.fraction() * blur;
      if (score > best.score) best = { score, course: { heading, warp } };
      risk += borgRisk[last]! + fluxRisk[last]!;
    });
  });
  return best.course;
}
