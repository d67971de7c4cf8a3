import type { Cue, LogEntry } from '../../engine/public/log.ts';
import { COMMAND, type SeatId } from '../../engine/public/seat.ts';
import { counted, listed, titled } from '../../common/public/words.ts';
import { HONOUR_RULE } from './briefing.ts';
import { totalOf } from './contest.ts';
import type { Event, Harm, Throw } from './events.ts';
import { momentFor } from './moments.ts';
import { describeOrder } from './prompts.ts';
import { standing } from './score.ts';
import {
  battleName,
  seesSheet,
  isFederation,
  KIND_LABELS,
  knowsMembers,
  namesFor,
  shipOf,
  type Phase,
  type State,
} from './state.ts';

export interface Entry extends LogEntry {
  /** The ship that a `damaged` entry is about. */
  ship?: string;
}

type Told = string | false;
type Of<Type extends Event['type']> = Event & { type: Type };

interface Listener {
  seat: SeatId;
  state: State;
  names: (...ids: string[]) => string;
}

const harmText = ({ engines, superstructure }: Harm): string => `engines ${engines}, superstructure ${superstructure}`;

function phaseText(phase: Phase, state: State): Told {
  if (phase === 'combat') return `Turn ${state.turn}: combat.`;
  if (phase === 'warp') return 'Combat is over for this turn. Declare any warp attempts.';
  if (phase === 'debrief') return 'The fighting is over.';
  return phase === 'closed' && standing(state).text;
}

function attemptText(event: Of<'attempted'>, { seat, state, names }: Listener): Told {
  const ship = shipOf(state, event.ship);
  if (!seesSheet(seat, ship)) return false;
  const harm = event.engines + event.superstructure > 0 ? ` Damage: ${harmText(event)}.` : '';
  const outcome = `${names(ship.id)} ${event.enters ? 'enters warp' : 'fails to enter warp'}.${harm}`;
  if (seat === COMMAND) return `${outcome} ${event.face ? `The d10 showed ${event.face}.` : 'No roll was needed.'}`;
  // A Klingon that warps away hears only that it got away, which follows.
  const getsAway = event.enters && !isFederation(ship) && state.phase === 'warp';
  return !getsAway && outcome;
}

function departureText({ ships, group }: Of<'departed'>, { seat, state, names }: Listener): Told {
  const fled = state.groups.find(({ number }) => number === group);
  if (fled?.catchers.length === 0)
    return `Group ${group} escapes${knowsMembers(seat, fled) ? `: ${names(...ships)}` : ''}.`;
  const [escaped, gone] = [true, false].map((side) => ships.filter((id) => isFederation(shipOf(state, id)) === side));
  const klingonFate = state.phase === 'warp' ? 'got away' : 'left the field';
  return [
    ...(escaped?.length ? [`${names(...escaped)} escaped.`] : []),
    ...(gone?.length ? [`${names(...gone)} ${klingonFate}.`] : []),
  ].join(' ');
}

function throwText(thrown: Throw, { seat, names }: Listener): string {
  const working = seat === COMMAND ? ` (${thrown.faces.join(' + ')}, modifier ${thrown.modifier})` : '';
  return `${names(thrown.ship)} ${totalOf(thrown)}${working}`;
}

function textOf(event: Event, listener: Listener): Told {
  const { seat, state, names } = listener;
  const isCommand = seat === COMMAND;
  switch (event.type) {
    case 'forces':
      return 'Command has set the forces.';
    case 'phase':
      return phaseText(event.phase, state);
    case 'sealed':
      return (
        (isCommand || seat === event.seat) &&
        `${titled(event.seat)} orders: ${describeOrder(state, seat, event.order)}.`
      );
    case 'damaged':
      return seesSheet(seat, shipOf(state, event.ship)) && `Damage to ${names(event.ship)}: ${harmText(event)}.`;
    case 'destroyed':
      return `${names(event.ship)} is destroyed${event.by ? ` by ${names(event.by)}` : ''}.`;
    case 'captured':
      return `${names(event.by)} captures ${names(event.ship)}.`;
    case 'revealed':
      return `Revealed: ${names(event.ship)}, ${KIND_LABELS[shipOf(state, event.ship).kind]}.`;
    case 'marked': {
      const fact = event.mark === 'far' ? 'clear of the gas' : 'carrying marines';
      return seesSheet(seat, shipOf(state, event.ship)) && `${names(event.ship)} is ${event.on ? '' : 'not '}${fact}.`;
    }
    case 'attempted':
      return attemptText(event, listener);
    case 'departed':
      return departureText(event, listener);
    case 'reported':
      return `${counted(event.warships, 'warship')} and ${counted(event.freighters, 'freighter')} went to warp.`;
    case 'grouped':
      return `They flee in ${counted(event.groups.length, 'group')}.`;
    case 'pursued':
      return `${listed(event.chases.map(({ ship, group }) => `${names(ship)} chases group ${group}`)) || 'Nobody gives chase'}.`;
    case 'caught':
      return `Group ${event.group} is caught by ${names(...event.catchers)}. In it: ${names(...state.groups[event.group - 1]!.ships)}.`;
    case 'overhauled':
      return isCommand && event.faces.length > 0 && `Capture rolls at speed ${event.speed}: ${event.faces.join(', ')}.`;
    case 'settled':
      return false;
    case 'contest':
      return `${names(...event.rivals)} will contest ${names(...event.prizes)}.`;
    case 'pledged':
      return `${listed(event.seats.map(titled)) || 'Nobody'} gave the pledge.`;
    case 'thrown':
      return `Contest for ${names(event.prize)}: ${event.throws.map((thrown) => throwText(thrown, listener)).join(', ')}.`;
    case 'battle-opened':
      return `${battleName(event.battle)} opens with ${names(...event.ships)}. Stack each side in one hex, 20 hexes apart along a row, with the Federation facing away.`;
    case 'battle-ended':
      return `${battleName(event.battle)} is over.`;
    case 'ruled':
      return `${titled(event.seat)} is dishonoured, and loses ${names(...event.prizes)}. ${HONOUR_RULE}`;
  }
}

function cueOf(event: Event): Cue | undefined {
  if (event.type === 'battle-opened' || event.type === 'ruled') return 'red-alert';
  return event.type === 'phase' && event.phase === 'closed' ? 'victory' : undefined;
}

export function tell(event: Event, seat: SeatId, state: State): Entry[] {
  const names = (...ids: string[]): string => namesFor(seat, state, ids);
  const text = textOf(event, { seat, state, names });
  if (!text) return [];
  const type = event.type === 'phase' ? event.phase : event.type;
  const ship = event.type === 'damaged' ? event.ship : undefined;
  return [{ type, text, cue: cueOf(event), moment: momentFor(event, state, text), ship }];
}
