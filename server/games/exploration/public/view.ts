import type { Result, SeatId } from '../../../engine/public/seat.ts';
import type { BoardSpec, Heading } from './board.ts';
import type { Coordinate } from './coordinate.ts';
import type { Course } from './course.ts';
import type { Call } from './entry.ts';
import type { Rank } from './guided.ts';
import type { Space } from './scenario.ts';
import type { ByCaptain, Captain, Icon, Systems } from './ship.ts';

/** The options in force. Everybody may know them. */
export interface Rules {
  cards: 'printed' | 'deck';
  /** The computer is Command. */
  automatic: boolean;
  borg: boolean;
  /** Right answers in a row that earn classified information. */
  classifiedRun: number;
  /** How many of each a player hides for the other. */
  twoPlayer?: { planets: number; fluxes: number };
  /** Set when the number of planets is announced. */
  planetCount?: number;
  allOpen?: boolean;
  questionFirst?: boolean;
  /** Command picks the Borg's speed, up to 10. */
  freeBorg?: boolean;
  choicesOnly?: boolean;
  /** With `choicesOnly`, the levels that have choices are spread over all nine warps. */
  spreadLevels?: boolean;
  /** Open answers are said aloud, then revealed and judged by the other Captains. */
  spoken?: boolean;
  movesPerTurn?: number;
  /** The time for each decision. Its deadline's key starts with `turn`. */
  turnSeconds?: number;
  /** The time for the game. Its deadline's key is `slot`. */
  slotMinutes?: number;
  teach?: boolean;
  /** Every Captain answers every multiple-choice question. A right answer out of turn earns a tip. */
  allAnswer?: boolean;
  /** A Captain's page may hold a course between turns, and sends it when the turn comes. */
  queueCourses?: boolean;
  /** Docking reports by itself, with no menu. */
  quickDock?: boolean;
  /** No question follows a turn's last move, unless it is for a planet. */
  skipIdleQuestions?: boolean;
  /** Each Captain may send `rank`. */
  ranks?: boolean;
  /** A game for strangers: the pages leave out the finer tools, and no Captain throws a question out. */
  guided?: boolean;
  /** The first Captain races computers, which play quickly. The page sums up their turns. */
  solo?: boolean;
}

/** What the game waits for. In `verdict` an answer has been given and `question.judges` decide on it. */
export type Step = 'hide' | 'q' | 'course' | 'question' | 'verdict' | 'classified' | 'dock' | 'borg' | 'over';

/** What a Captain's console shows to the room. */
export interface ConsoleView extends Systems {
  planets: number;
}

export interface QuestionView {
  /** The number on the card, 1-9. */
  number: number;
  forPlanet: boolean;
  /** Who may send `answer right` or `answer wrong`. */
  judges: SeatId[];
  /** The order that waits on this answer, when questions come first. */
  course?: Course;
  /** The rest is missing with printed cards. */
  text?: string;
  /** Missing for an open question. */
  choices?: string[];
  icon?: Icon;
  /** What the Captain typed, while a person judges it. */
  reply?: string;
  /** For whoever referees; for everybody after `reveal`. */
  answer?: string;
  /** Set when others than the active Captain may answer: all who may, and those of them who have. */
  answering?: Captain[];
  answered?: Captain[];
  /** This seat's own pick, counted from 0, while it waits for answers to close. */
  picked?: number;
}

/** A typed answer that the computer has called wrong. Until the next order, any of the `judges` may send `overrule`. */
export interface Appeal {
  captain: Captain;
  given: string;
  answer: string;
  judges: Captain[];
}

/** What a seat may do, so that no page has to know the rule. */
export interface Rights {
  /** Speak for the Captain whose turn it is. */
  order: boolean;
  /** Referee that Captain. */
  referee: boolean;
  discard: boolean;
  /** Send `choose`, in turn or out of it. */
  choose: boolean;
  giveUp: boolean;
}

export interface OwnShip {
  /** Missing until the other player has hidden a map. */
  at?: Coordinate;
  planets: Coordinate[];
  /** Right answers in a row. */
  run: number;
  /** In orbit of a planet not yet won, so `attempt` is allowed. */
  inOrbit: boolean;
  /** Command waits for `confirm COORDINATE`. */
  mustConfirm: boolean;
}

/** A ship as its referee sees it. `found` and `reported` are planet numbers. */
export interface ChartedShip extends Omit<OwnShip, 'planets'> {
  found: number[];
  reported: number[];
}

export interface SecretMap {
  title: string;
  /** The same for every Captain, so given once; the two-player game has `spaces` instead. */
  space?: Space;
  /** By the Captain who searches it. */
  spaces?: ByCaptain<Space>;
}

/** Help for whoever referees the present step. */
export interface Desk {
  /** In step `q`. */
  suggestedQ?: Coordinate;
  /** In step `borg`: the top legal speed on each heading that has one, the suggested heading first. */
  borgMoves?: { heading: Heading; topSpeed: number }[];
  /** In step `classified`: a question that the Captain typed. */
  asked?: string;
}

/** One shape for every seat. A field that a seat has not earned is missing. */
export interface View {
  board: BoardSpec;
  rules: Rules;
  /** In seating order. */
  captains: Captain[];
  turn: Captain;
  step: Step;
  /** The one thing to do now, fit to be read aloud. */
  prompt: string;
  /** A hint for beginners, during each Captain's first turn of a teaching game. */
  lesson?: string;
  consoles: ByCaptain<ConsoleView>;
  /** The calls of this turn's latest course. */
  calls: Call[];
  /** A Captain who has chosen none is a Fan. */
  ranks?: ByCaptain<Rank>;
  movesLeft?: number;
  question?: QuestionView;
  appeal?: Appeal;
  may: Rights;
  /** In step `borg`, when the card is known. Otherwise Command enters the speed. */
  borgSpeed?: number;
  /** In step `hide`: who has yet to hide a map. */
  hiding?: Captain[];
  result?: Result;

  /** A Captain's own. */
  own?: OwnShip;

  /** Command's; everybody's once the game is over. In the two-player game each sees the other's map and ship. */
  map?: SecretMap;
  ships?: ByCaptain<ChartedShip>;
  borg?: Coordinate;
  q?: Coordinate;
  desk?: Desk;
}
