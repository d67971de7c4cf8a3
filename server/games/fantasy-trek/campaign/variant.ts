import type { Dice } from '../../../engine/dice.ts';
import type { Refusal } from '../../../common/public/outcome.ts';
import type { Panel, PanelLabels } from '../../../engine/public/panel.ts';
import type { Result } from '../../../engine/public/seat.ts';
import { counted } from '../../../common/public/words.ts';
import type { SetupLines } from '../duel.ts';
import type { Battle } from '../public/battle.ts';
import { ofSideAt, type CampaignView, type Chart, type Place, type Position } from '../public/campaign.ts';
import type { Side } from '../public/ships.ts';
import type { CampaignCommand } from './lines.ts';
import type { CampaignRun } from './state.ts';

/** What the moving side meets in a place, besides any enemy units that are there. */
export interface Contact {
  /** The size of a random fleet; 0 or less is none. */
  raiders?: number;
  convoy?: 'met' | 'sighted';
  /** The rolls, in words. */
  news?: string;
}

export interface Aftermath {
  at: Place;
  battle: Battle;
  /** The new name of each prize that joined its captor's fleet. */
  prizes: Map<string, string>;
}

/** The rules in which Sector Assault and Eyes on the Prize differ. Everything else about a campaign is shared. */
export interface Variant<Front> {
  id: string;
  title: string;
  chart: Chart<Front>;
  /** In the order that they move. */
  sides: readonly [Side, Side];
  maxShips: number;
  /** How many ships a side fight at once. */
  line?: number;
  startsWithYard: boolean;
  setupLines: SetupLines<{ front: Front }>;
  newFront(): Front;
  setupFault?(position: Position<Front>): Refusal | undefined;

  contact(position: Position<Front>, at: Place, dice: Dice): Contact;
  /** Whether random survivors of `side` stay on as its ships. */
  keepsRaiders?(position: Position<Front>, side: Side, at: Place): boolean;
  afterBattle(run: CampaignRun<Front>, aftermath: Aftermath): void;
  /** The moving side has the place to itself. */
  occupy?(run: CampaignRun<Front>, at: Place): void;
  carry?(run: CampaignRun<Front>, ship: string): Refusal | undefined;
  /** Asked after each side's turn. `timeUp` is true after the last of all. */
  result(position: Position<Front>, timeUp: boolean): Result | undefined;

  lampLabels: Pick<PanelLabels, 'greens' | 'secondary'>;
  lamps(view: CampaignView<Front>, side: Side): Pick<Panel, 'greens' | 'secondary'>;
  plan(view: CampaignView<Front>, side: Side): CampaignCommand;
}

export function randomFleet(where: string, dice: Dice, disadvantage = 0): Contact {
  const roll = dice.roll(6, `the size of the random fleet at ${where}`);
  const raiders = roll - disadvantage;
  const rolled = disadvantage > 0 ? `${roll} less ${disadvantage}` : roll;
  return {
    raiders,
    news: `Random fleet at ${where} (${rolled}): ${raiders > 0 ? counted(raiders, 'cruiser') : 'none'}.`,
  };
}

export function attackRoll(where: string, dice: Dice, disadvantage = 0): Contact {
  const roll = dice.roll(6, `an attack at ${where}`);
  return roll >= 4 ? randomFleet(where, dice, disadvantage) : { news: `No attack at ${where} (${roll}).` };
}

export const yardIsDueAttack = ({ turn, yards, side }: Position, at: Place): boolean =>
  turn % 2 === 0 && ofSideAt(yards, side, at).length > 0;
