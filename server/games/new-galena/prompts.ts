import type { SeatId } from '../../engine/public/seat.ts';
import { counted, listed } from '../../common/public/words.ts';
import { PLEDGE_OFFER } from './briefing.ts';
import { currentGroup, fleeingShips, nameFor, namesFor, type Order, type Ship, type State } from './state.ts';
import { speedOf } from './tables.ts';
import type { Candidate, Prompt } from './view-types.ts';
import { whyCannotWarp } from './warp.ts';

/** The choice that is due from an awaited seat. */
export function promptFor(state: State, seat: SeatId): Prompt {
  const named = (ship: Ship): Candidate => ({ id: ship.id, name: nameFor(seat, ship), note: `speed ${speedOf(ship)}` });
  const ships = state.ships
    .filter(({ owner, status }) => owner === seat && status === 'in-battle')
    .map((ship) => ({ ...named(ship), barred: whyCannotWarp(state, ship) }));

  switch (state.phase) {
    case 'groups': {
      const text = 'The Klingons will hear only how many groups there are.';
      return { seat, form: 'groups', title: 'Divide into groups', text, ships: fleeingShips(state).map(named) };
    }
    case 'pursue': {
      const { warships, freighters } = state.report!;
      const groups = state.groups.length;
      const text = `${counted(warships, 'warship')} and ${counted(freighters, 'freighter')} left in ${counted(groups, 'group')}. Choose alone. Each pursuer must try for warp.`;
      return { seat, form: 'pursue', title: 'Give chase?', text, ships, groups };
    }
    case 'engage': {
      const { number, ships: members } = currentGroup(state)!;
      const text = `Group ${number} holds ${namesFor(seat, state, members)}. All your ships there fight, or all leave the game.`;
      const choices = [
        { label: 'Fight', line: `engage ${number} fight` },
        { label: 'Leave', line: `engage ${number} leave` },
      ];
      return { seat, form: 'choice', title: 'Fight or leave?', text, choices };
    }
    case 'pledge': {
      const choices = [
        { label: 'I swear it', line: 'pledge yes' },
        { label: 'I promise nothing', line: 'pledge no' },
      ];
      const title = `Contest for ${namesFor(seat, state, state.contest!.prizes)}`;
      return { seat, form: 'choice', title, text: PLEDGE_OFFER, choices };
    }
    default:
      return { seat, form: 'warp', title: 'Try for warp?', text: 'Choose the ships that try, in secret.', ships };
  }
}

/** A sealed order in words, for a seat that may see it. */
export function describeOrder(state: State, seat: SeatId, order: Order): string {
  const names = (...ids: string[]): string => namesFor(seat, state, ids);
  switch (order.type) {
    case 'warp':
      return order.ships.length > 0 ? `${names(...order.ships)} will try for warp` : 'all ships stay';
    case 'groups':
      return order.groups.map((ships, index) => `group ${index + 1} is ${names(...ships)}`).join('; ');
    case 'pursue':
      return listed(order.chases.map(({ ship, group }) => `${names(ship)} chases group ${group}`)) || 'all ships stay';
    case 'engage':
      return order.fights ? 'fight' : 'leave';
    case 'pledge':
      return order.pledges ? 'the pledge is given' : 'nothing is promised';
  }
}
