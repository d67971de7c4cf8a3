import type { Moment } from '../../engine/public/moment.ts';
import type { Event } from './events.ts';
import type { State } from './mission.ts';
import { SLOTS } from './public/mat.ts';
import { shipOf } from './ships.ts';

/** The moment that an event makes, if it deserves one. */
export function momentFor(event: Event, state: State): Moment | undefined {
  const isCaptain = (id: string): boolean => shipOf(state, id)?.enemy === false;
  // A captain's ship is named by its player. An interloper's name is the mission's own.
  const who = (id: string): string => (isCaptain(id) ? `{${id}}` : (shipOf(state, id)?.name ?? `asteroid ${id}`));
  const about = (ship: string, kind: Moment['kind'], art: string, does: string, detail?: string): Moment => ({
    kind,
    seat: isCaptain(ship) ? ship : undefined,
    art,
    title: `${who(ship)} ${does}`,
    detail,
  });

  switch (event.type) {
    case 'rolled':
      return { kind: 'news', art: 'dice', title: `The ${event.kind} dice`, detail: event.faces.join(', ') };
    case 'attacked': {
      const { by, target, damage } = event;
      if (damage === 0 || SLOTS.includes(target)) return undefined;
      const detail = `${damage} damage`;
      const other = shipOf(state, isCaptain(target) ? by : target) ? 'ship' : 'rock';
      if (isCaptain(target)) return about(target, 'attack', `hit-by-${other}`, `is hit by ${who(by)}`, detail);
      if (!isCaptain(by)) return undefined;
      return about(by, 'strike', `hits-${other}`, `hits ${who(target)}`, other === 'ship' ? detail : undefined);
    }
    case 'destroyed':
      return about(event.ship, isCaptain(event.ship) ? 'attack' : 'prize', 'wreck', 'is destroyed');
    case 'retreated':
      return about(event.ship, 'news', 'warp', 'leaves the mat');
    case 'ended':
      return event.debrief.success
        ? { kind: 'victory', title: 'Mission complete' }
        : { kind: 'defeat', title: 'Mission failed' };
    case 'entered':
      return about(event.id, 'attack', 'interloper', 'arrives', `An enemy ship, at bearing ${event.bearing}`);
    case 'split': {
      const detail = event.fragments.map(({ id, heading }) => `${id} to ${heading} o’clock`).join(', ');
      return { kind: 'news', art: 'split', title: `Asteroid ${event.asteroid} breaks in two`, detail };
    }
    case 'cleared':
      return { kind: 'news', art: 'dust', title: `Asteroid ${event.asteroid} is dust` };
    case 'objective':
      return { kind: 'prize', art: 'warp', title: 'The way is clear', detail: 'Get out by any edge!' };
    case 'collided':
      return about(event.ship, 'upset', 'dice', `collides with ${who(event.asteroid)}`, 'Roll your defence.');
    case 'jumped':
      return about(event.ship, 'upset', 'warp', 'jumps blind', `To row ${event.row}, column ${event.column}`);
    case 'scanned':
      return event.useful
        ? about(event.ship, 'discovery', 'data', 'finds useful data', `Hit token ${event.slot} to take it.`)
        : about(event.ship, 'news', 'static', 'finds only static', `Take token ${event.slot} off the mat.`);
    case 'collected':
      return about(event.ship, 'prize', 'data', 'takes the data aboard', 'Bring it home by the south edge.');
    case 'pressure':
      return event.damage > 0
        ? about(event.ship, 'attack', 'pressure', 'buckles under pressure', `${event.damage} damage to the hull`)
        : undefined;
    default:
      return undefined;
  }
}
