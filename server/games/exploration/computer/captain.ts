import { least } from '../../../common/public/numbers.ts';
import type { Chance } from '../../../engine/chance.ts';
import type { Bot } from '../../../engine/ruleset.ts';
import type { Command } from '../commands.ts';
import { boardOf, type Board, type BoardSpec } from '../public/board.ts';
import { classifiedMenu, inRegion, type Query } from '../public/classified.ts';
import { enginesDown } from '../public/course.ts';
import type { Entry } from '../public/entry.ts';
import { Knowledge } from '../public/knowledge.ts';
import type { Captain } from '../public/ship.ts';
import type { View } from '../public/view.ts';
import { chooseCourse, type Skill } from './pilot.ts';
import { standInAsJudge } from './referee.ts';

const NORMAL: Skill = { blur: 1.5, whims: 0.08, asks: true, wary: false };
const SKILLS: Record<string, Skill> = {
  weak: { blur: 6, whims: 0.45, asks: false, wary: false },
  strong: { blur: 0.05, whims: 0, asks: true, wary: true },
};

/** Without being told that it has every planet, a Captain reports when this little of the board is left to sweep. */
const UNSWEPT_WORTH_A_REPORT = 0.3;

/** A Captain who knows only its own view and log. The rules roll its answers. */
export class ComputerCaptain implements Bot<View, Entry, Command> {
  readonly #captain: Captain;
  readonly #skill: Skill;
  readonly #knowledge: Knowledge;

  constructor(captain: Captain, level: string, board: BoardSpec) {
    this.#captain = captain;
    this.#skill = SKILLS[level] ?? NORMAL;
    this.#knowledge = new Knowledge(boardOf(board), captain);
  }

  hear(entry: Entry): void {
    this.#knowledge.hear(entry);
  }

  act(view: View, chance: Chance): Command {
    if (view.step === 'hide') return { type: 'hide' };
    if (view.turn !== this.#captain) return standInAsJudge(view);
    if (view.step === 'question') return { type: 'guess' };

    const board = boardOf(view.board);
    const knowledge = this.#knowledge;
    const down = enginesDown(view.consoles[this.#captain]!);
    if (view.step === 'dock') return { type: 'dock', choice: down > 0 ? 'both' : 'report' };
    if (view.step === 'classified') {
      if (!this.#skill.asks) return { type: 'classified', reply: 'pass' };
      return { type: 'ask', question: bestQuery(view, board, knowledge) };
    }
    if (view.own!.inOrbit) return { type: 'attempt' };

    const { won } = knowledge;
    const unwon = [...knowledge.planets].filter((cell) => !won.has(cell));
    const unswept = knowledge.unsweptCells().length / board.cells.length;
    const homeward =
      unwon.length === 0 &&
      (unswept === 0 ||
        won.size === view.rules.planetCount ||
        (mayHaveAll(view, knowledge) && unswept < UNSWEPT_WORTH_A_REPORT));
    const flight = { board, knowledge, from: board.cell(view.own!.at!), down, unwon, homeward, rules: view.rules };
    return { type: 'course', course: chooseCourse(flight, this.#skill, chance) };
  }
}

function mayHaveAll({ rules, own, consoles }: View, knowledge: Knowledge): boolean {
  const fewest = Math.max(knowledge.leastPlanets, ...Object.values(consoles).map(({ planets }) => planets));
  return !rules.planetCount && own!.planets.length >= fewest && knowledge.leads('planet').length === 0;
}

/** Whether the search is over, if it may be; otherwise the question that best halves what is left to search. */
function bestQuery(view: View, board: Board, knowledge: Knowledge): Query {
  if (!knowledge.allFound && mayHaveAll(view, knowledge)) return { about: 'all-found' };
  const ship = board.cell(view.own!.at!);
  const unswept = knowledge.unsweptCells();
  const share = (query: Query): number =>
    query.about === 'planet' && unswept.length > 0
      ? unswept.filter((cell) => inRegion(board, ship, query.region, cell)).length / unswept.length
      : 0;
  const wanted = view.rules.planetCount === view.own!.planets.length + 1 ? 0.5 : 0.3;
  return least(classifiedMenu(view.board.sectors, false), (query) => Math.abs(share(query) - wanted))!;
}
