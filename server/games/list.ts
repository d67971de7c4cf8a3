import type { Ruleset } from '../engine/ruleset.ts';
import { slumberingCosmos } from './alliance/cosmos/mission.ts';
import { strangeTides } from './alliance/tides/mission.ts';
import { exploration } from './exploration/index.ts';
import { fantasyTrek } from './fantasy-trek/index.ts';
import { newGalena } from './new-galena/index.ts';

export const games: readonly Ruleset[] = [exploration, ...fantasyTrek, newGalena, strangeTides, slumberingCosmos];
