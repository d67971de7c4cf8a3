import { counted } from '../../common/public/words.ts';
import type { Moment } from '../../engine/public/moment.ts';
import type { SeatId } from '../../engine/public/seat.ts';
import type { Event } from './events.ts';
import { FEDERATION } from './public/field.ts';
import { shipOf, type State } from './state.ts';

/** A longer sentence cannot be read in the time that a card is up. */
const LONGEST_DETAIL = 80;

/**
 * The moment for an event that a seat is told of in `text`. A title names only sides, and ships are named by `text`
 * alone, so a moment tells a seat nothing that its log does not.
 */
export function momentFor(event: Event, state: State, text: string): Moment | undefined {
  const ownerOf = (ship: string): SeatId => shipOf(state, ship).owner;
  const about = (seat: SeatId, kind: Moment['kind'], art: string, does: string): Moment => ({
    kind,
    seat,
    art,
    title: `{${seat}} ${does}`,
    ...(text.length <= LONGEST_DETAIL && { detail: text }),
  });

  switch (event.type) {
    case 'phase':
      return event.phase === 'closed' ? { kind: 'victory', title: 'The raid is over' } : undefined;
    case 'damaged':
      return event.engines + event.superstructure > 0
        ? about(ownerOf(event.ship), 'attack', 'hit', 'is hit')
        : undefined;
    case 'destroyed':
      return about(ownerOf(event.ship), 'attack', 'wreck', 'loses a ship');
    case 'captured':
      return about(ownerOf(event.by), 'prize', 'prize', 'takes a prize');
    case 'revealed':
      return about(ownerOf(event.ship), 'discovery', 'convoy', 'is unmasked');
    case 'attempted':
      return event.enters ? undefined : about(ownerOf(event.ship), 'upset', 'gas', 'stalls in the gas');
    case 'departed': {
      const sides = new Set(event.ships.map(ownerOf));
      if (sides.has(FEDERATION)) return about(FEDERATION, 'prize', 'warp', 'gets away');
      return sides.size === 1 ? about([...sides][0]!, 'news', 'warp', 'pulls out') : undefined;
    }
    case 'reported':
      return about(FEDERATION, 'contact', 'warp', 'flees');
    case 'pursued': {
      if (event.chases.length === 0) return undefined;
      const detail = `${counted(event.chases.length, 'Klingon ship')} in pursuit`;
      return { kind: 'news', seat: ownerOf(event.chases[0]!.ship), art: 'warp', title: 'The chase is on', detail };
    }
    case 'caught':
      return about(FEDERATION, 'attack', 'hit', 'is caught');
    case 'thrown':
      return { ...about(FEDERATION, 'news', 'convoy', ''), title: 'Rivals roll for the prize' };
    case 'ruled':
      return about(event.seat, 'upset', 'wreck', 'is dishonoured');
    default:
      return undefined;
  }
}
