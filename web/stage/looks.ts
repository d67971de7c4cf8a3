import type { SeatId } from '../../server/engine/public/seat.ts';

/** The upper half of a ship seen from above, nose to the right, within 60 of the origin. It is mirrored when drawn. */
export interface Hull {
  /** In the seat's colour. */
  wing: string;
  /** In bare metal, over the wing. */
  body: string;
  /** Dark lines and panels. */
  trim: string;
  /** How far forward the canopy is. */
  canopy: number;
  /** Where the flame starts. */
  engine: [x: number, y: number];
}

const DART: Hull = {
  wing: 'M38 0 30-8-22-38 2-41-8-47-48-47-42-37-36-14-34 0z',
  body: 'M58 0 28-8-8-12-34-14-42-11-42-3-36 0z',
  trim: 'M2-17-24-32-28-32-8-17zM-34-14-42-11-42-3-34-2z',
  canopy: 16,
  engine: [-42, -7],
};
const CRESCENT: Hull = {
  wing: 'M-34 0C-40-36-2-58 52-34 18-38 2-26 4 0z',
  body: 'M32 0C26-11 0-15-34-11L-42-7V0z',
  trim: 'M-24-18C-20-34-2-43 18-41 0-38-12-30-16-17zM-34-11-42-7V0h8z',
  canopy: 10,
  engine: [-42, -3],
};
const CATAMARAN: Hull = {
  wing: 'M56-27 32-40-32-42-44-36V-22L-28-18-24 0H6L0-18 32-18z',
  body: 'M30 0 16-10-18-12-30-6V0zM56-27 32-40 28-29 32-18z',
  trim: 'M20-32H-26v4H20zM-36-40-44-36V-22L-36-20z',
  canopy: 6,
  engine: [-44, -29],
};
const HALO: Hull = {
  wing: 'M-48 0A42 42 0 0 1 36 0H22A28 28 0 0 0-34 0zM-12-30H0L4 0H-16z',
  body: 'M58 0 30-7-10-10-44-8-50-5V0z',
  trim: 'M-36-20A36 36 0 0 1-18-34L-17-31A33 33 0 0 0-33-18zM6-34A36 36 0 0 1 24-20L21-18A33 33 0 0 0 5-31z',
  canopy: 12,
  engine: [-50, -2],
};
const HAMMER: Hull = {
  wing: 'M52 0 46-30 30-44 20-42 26 0zM-8 0-24-26-46-30-40 0z',
  body: 'M46 0 40-9-30-10-46-16V0z',
  trim: 'M40-28 31-37 28-35 33-16 41-15zM-38-13-46-16V-3h8z',
  canopy: 28,
  engine: [-46, -9],
};
const MANTA: Hull = {
  wing: 'M44 0C30-18 6-26-14-52-18-30-24-16-40-10V0z',
  body: 'M50 0C36-10 0-14-30-7L-44-5V0z',
  trim: 'M12-18C2-24-4-30-11-38L-16-18z',
  canopy: 20,
  engine: [-44, -2],
};

const HULLS = [DART, CRESCENT, CATAMARAN, HALO, HAMMER, MANTA];
const COLOURS = [
  'var(--seat-red)',
  'var(--seat-yellow)',
  'var(--seat-blue)',
  'var(--seat-green)',
  'var(--flux)',
  'var(--accent)',
  'var(--accent-2)',
];
const NAMED: Record<SeatId, number> = {
  red: 0,
  yellow: 1,
  blue: 2,
  green: 3,
  klingon: 0,
  federation: 2,
  'klingon-3': 3,
};

/** A numbered seat, such as `cadet3`, goes by its number, and any other by its letters. */
function numberOf(seat: SeatId): number {
  const number = Number(/\d+$/.exec(seat)?.[0]);
  return NAMED[seat] ?? (number > 0 ? number - 1 : [...seat].reduce((sum, letter) => sum + letter.charCodeAt(0), 0));
}

/** Seats differ in shape as well as in colour, for people who cannot tell the colours apart. */
export const hullOf = (seat: SeatId): Hull => HULLS[numberOf(seat) % HULLS.length]!;
export const colourOf = (seat: SeatId | undefined): string =>
  seat === undefined ? 'var(--accent)' : COLOURS[numberOf(seat) % COLOURS.length]!;
