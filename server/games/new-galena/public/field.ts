import { upTo } from '../../../common/public/numbers.ts';

/** The parts of the set-up that both sides know. Distances are in hexes from New Galena III. */
export interface Field {
  squadrons: number;
  moons: number[];
  federationWithin: number;
  klingonsAt: number;
  /** The first turn on which a freighter may try for warp. */
  freightersFrom: number;
}

export const USUAL_FIELD: Field = {
  squadrons: 2,
  moons: [4, 8, 12],
  federationWithin: 3,
  klingonsAt: 20,
  freightersFrom: 3,
};

export const MOST_SQUADRONS = 3;
export const MOST_HEXES = 100;
export const LAST_TURN = 30;
export const FEDERATION = 'federation';

export const squadronSeats = (squadrons: number): string[] => upTo(squadrons).map((number) => `klingon-${number}`);

export const fieldLines = (field: Field): string[] => [
  `squadrons ${field.squadrons}`,
  `moons ${field.moons.join(' ')}`,
  `deploy ${field.federationWithin} ${field.klingonsAt}`,
  `freighters-from ${field.freightersFrom}`,
];
