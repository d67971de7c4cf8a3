import type { Dice } from '../../../engine/dice.ts';
import { accept, refuse, type Outcome } from '../../../common/public/outcome.ts';
import type { Event } from '../events.ts';
import type { State } from '../mission.ts';
import { COLLISION_DICE } from '../public/combat.ts';
import type { Command, CommandOf } from '../public/commands.ts';
import { canOverlap, isAsteroid, type Body } from '../public/drift.ts';
import { LARGE_ASTEROIDS, oppositeSide, SQUARES } from '../public/mat.ts';
import type { Asteroid, Ship } from '../public/view.ts';
import { attacker, damageOf, flyingShip, rollFaces, shipOf, strike } from '../ships.ts';
import { HEADINGS } from './deal.ts';
import { evolveField, objectiveMet, type Field } from './field.ts';

export type Tides = State<Field>;

const namesAsteroid = (id: string): boolean => /^[A-F][12]?$/.test(id);

const inMidJump = ({ objects }: Tides, id: string): boolean =>
  objects.jumps.some(({ ship, landed }) => ship === id && !landed);

function asteroidOnMat({ objects }: Tides, id: string): Outcome<Asteroid> {
  const asteroid = objects.asteroids.find((other) => other.id === id);
  const there = objects.asteroids.map((other) => other.id).join(', ') || 'none';
  return asteroid
    ? accept(asteroid)
    : refuse('no-such-asteroid', `${id} is not on the mat. Asteroids there: ${there}.`);
}

function shipOnMat(state: Tides, id: string): Outcome<Ship> {
  const ship = flyingShip(state, id);
  return ship.ok && inMidJump(state, id) ? refuse('mid-jump', `First report where ${ship.value.name} landed.`) : ship;
}

const bodyOnMat = (state: Tides, id: string): Outcome<Body> =>
  namesAsteroid(id) ? asteroidOnMat(state, id) : shipOnMat(state, id);

/** A large asteroid becomes two small ones, and a small one is gone. */
function shatter({ id, size }: Asteroid, dice: Dice, brokenBy?: string): Event {
  if (size === 'small') return { type: 'cleared', asteroid: id, size };
  const fragments = [`${id}1`, `${id}2`].map((fragment) => ({
    id: fragment,
    heading: dice.roll(HEADINGS, `the direction of ${fragment}`),
  }));
  return { type: 'split', asteroid: id, fragments, brokenBy };
}

type Decision = Outcome<Event[]>;

function overlap(state: Tides, command: CommandOf<'overlap'>, dice: Dice): Decision {
  const a = bodyOnMat(state, command.a);
  if (!a.ok) return a;
  const b = bodyOnMat(state, command.b);
  if (!b.ok) return b;
  const bodies = [a.value, b.value];
  const asteroids = bodies.filter(isAsteroid);
  if (a.value === b.value || !asteroids[0])
    return refuse('no-overlap', 'An overlap is between an asteroid and a ship or another asteroid.');
  if (!canOverlap(a.value, b.value, state))
    return refuse('new-fragment', 'A new fragment overlaps nothing until it or the other object next moves.');

  const ship = bodies.find((body): body is Ship => !isAsteroid(body));
  if (!ship) return accept(asteroids.map((asteroid) => shatter(asteroid, dice)));
  const faces = rollFaces(dice, 'attack', COLLISION_DICE, `the asteroid’s attack on ${ship.name}`);
  const collided: Event = { type: 'collided', ship: ship.id, asteroid: asteroids[0].id, faces };
  return accept([collided, shatter(asteroids[0], dice, ship.id)]);
}

function defend(state: Tides, command: CommandOf<'attack'>): Decision {
  const { by, target, hits } = command;
  if (!state.objects.collisions.some(({ ship, asteroid }) => ship === target && asteroid === by))
    return refuse('no-collision', `${by} has not struck ${target}. Report the overlap first.`);
  if (hits > COLLISION_DICE) return refuse('too-many-hits', `An asteroid attacks with ${COLLISION_DICE} dice.`);
  return accept(strike(shipOf(state, target)!, damageOf(command), by));
}

function attack(state: Tides, command: CommandOf<'attack'>, dice: Dice): Decision | undefined {
  const { by, target } = command;
  if (namesAsteroid(by)) return defend(state, command);
  const absent = [attacker(state, by), shipOnMat(state, by), bodyOnMat(state, target)].find((found) => !found.ok);
  if (absent) return absent;
  const asteroid = asteroidOnMat(state, target);
  if (!asteroid.ok) return undefined;
  const damage = damageOf(command);
  return accept([{ type: 'attacked', by, target, damage }, ...(damage > 0 ? [shatter(asteroid.value, dice)] : [])]);
}

function leave(state: Tides, ship: Ship): Decision {
  if (state.objects.collisions.some((collision) => collision.ship === ship.id))
    return refuse('report-missing', `First report the defence of ${ship.name} against the asteroid.`);
  return accept([{ type: ship.enemy ? 'exited' : 'retreated', ship: ship.id }]);
}

function edge(state: Tides, { ship: id, side, bearing, retreat }: CommandOf<'edge'>): Decision {
  const found = bodyOnMat(state, id);
  if (!found.ok) return found;
  const body = found.value;
  if (!isAsteroid(body) && body.enemy) return leave(state, body);
  if (!retreat) return accept([{ type: 'wrapped', body: id, side, bearing }]);
  if (isAsteroid(body)) return refuse('no-retreat', 'An asteroid always comes back at the opposite edge.');
  if (objectiveMet(state.objects)) return leave(state, body);
  const needed = `${LARGE_ASTEROIDS.length} large and ${state.objects.smallNeeded} small asteroids`;
  return refuse(
    'no-retreat',
    `Nobody may retreat until ${needed} are gone. ${body.name} comes back at the ${oppositeSide(side)} edge.`,
  );
}

function exit(state: Tides, id: string): Decision {
  const ship = flyingShip(state, id);
  if (!ship.ok) return ship;
  return ship.value.enemy ? leave(state, ship.value) : refuse('not-enemy', 'A captain’s ship leaves by retreating.');
}

function jump(state: Tides, id: string, dice: Dice): Decision {
  const ship = shipOnMat(state, id);
  if (!ship.ok) return ship;
  if (ship.value.enemy) return refuse('no-jump', 'Only a captain’s ship can jump.');
  if (state.objects.jumps.some((made) => made.ship === id))
    return refuse('no-jump', `${ship.value.name} has used its one jump.`);
  const [row, column] = [dice.roll(SQUARES, 'the jump’s row'), dice.roll(SQUARES, 'the jump’s column')];
  return accept([{ type: 'jumped', ship: id, row, column }]);
}

function crushedBy(jumper: string, body: Body): Event {
  if (isAsteroid(body)) return { type: 'cleared', asteroid: body.id, size: body.size };
  return { type: 'destroyed', ship: body.id, cause: 'jump', ...(body.enemy && { by: jumper }) };
}

function landed(state: Tides, { ship, on }: CommandOf<'landed'>): Decision {
  if (!inMidJump(state, ship)) return refuse('no-jump', `${shipOf(state, ship)?.name ?? ship} is not in a jump.`);
  if (!on) return accept([{ type: 'landed', ship }]);
  if (on === ship) return refuse('no-overlap', 'A ship cannot land on itself.');
  const body = bodyOnMat(state, on);
  if (!body.ok) return body;
  return accept([
    { type: 'landed', ship, on },
    crushedBy(ship, body.value),
    { type: 'destroyed', ship, cause: 'jump' },
  ]);
}

function drifted(state: Tides): Decision {
  if (state.phase !== 'end') return refuse('wrong-phase', 'Asteroids drift in the End Phase.');
  if (state.objects.drifted) return refuse('already-drifted', 'The asteroids have already drifted this round.');
  return accept([{ type: 'drifted' }]);
}

function decideReport(state: Tides, command: Command, dice: Dice): Decision | undefined {
  switch (command.type) {
    case 'overlap':
      return overlap(state, command, dice);
    case 'attack':
      return attack(state, command, dice);
    case 'edge':
      return edge(state, command);
    case 'exit':
      return exit(state, command.ship);
    case 'jump':
      return jump(state, command.ship, dice);
    case 'landed':
      return landed(state, command);
    case 'drifted':
      return drifted(state);
    case 'adjust':
    case 'destroy': {
      const body = bodyOnMat(state, command.ship);
      if (!body.ok) return body;
      return command.type === 'destroy' && isAsteroid(body.value) ? accept([shatter(body.value, dice)]) : undefined;
    }
    default:
      return undefined;
  }
}

export function decide(state: Tides, command: Command, dice: Dice): Decision | undefined {
  const decision = decideReport(state, command, dice);
  if (!decision?.ok || objectiveMet(state.objects)) return decision;
  const after = decision.value.reduce((field, event) => evolveField(field, event, state), state.objects);
  return objectiveMet(after) ? accept([...decision.value, { type: 'objective' }]) : decision;
}
