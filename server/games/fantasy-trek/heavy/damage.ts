import type { Dice } from '../../../engine/dice.ts';
import { boxesIn, ETLH, FACINGS, LAYERS, type Facing, type Layer, type Sheet } from '../public/sheet.ts';

export interface Loss {
  facing: Facing;
  part: Layer | (string & {});
  boxes: number;
}

export const isLayer = (part: string): part is Layer => LAYERS.some((layer) => layer === part);

export function afterLosses(sheet: Sheet, losses: readonly Loss[]): Sheet {
  const after = { ...sheet };
  for (const { facing, part, boxes } of losses) {
    const before = after[facing];
    after[facing] = isLayer(part)
      ? { ...before, [part]: before[part] - boxes }
      : { ...before, systems: { ...before.systems, [part]: before.systems[part]! - boxes } };
  }
  return after;
}

/** No die is rolled when it could change nothing: for the last system left, or when every box will go. */
function systemLosses(sheet: Sheet, facing: Facing, points: number, dice: Dice, whose: string): Loss[] {
  const before = sheet[facing].systems;
  const left = { ...before };
  const allGo = points >= boxesIn(sheet[facing]);
  const hits = Math.min(points, boxesIn(sheet[facing]));
  for (let taken = 0, tries = 1; taken < hits;) {
    const standing = ETLH[facing].systems.filter(({ name }) => left[name]! > 0);
    const again = tries > 1 ? `, try ${tries}: that face has no system` : '';
    const purpose = `the ${whose} ${facing} system hit (${taken + 1} of ${hits}${again})`;
    const face = allGo || standing.length === 1 ? undefined : dice.roll(6, purpose);
    const hit = standing.find(({ faces }) => face === undefined || faces.includes(face));
    tries = hit ? 1 : tries + 1;
    if (!hit) continue;
    left[hit.name]!--;
    taken++;
  }
  return Object.entries(left)
    .map(([part, boxes]) => ({ facing, part, boxes: before[part]! - boxes }))
    .filter((loss) => loss.boxes > 0);
}

/** Rule 31: the boxes that `damage` on one facing takes. */
export function lossesFrom(sheet: Sheet, struck: Facing, damage: number, dice: Dice, whose: string): Loss[] {
  const losses: Loss[] = [];
  let points = damage;
  for (const part of LAYERS) {
    const boxes = Math.min(points, sheet[struck][part]);
    if (boxes > 0) losses.push({ facing: struck, part, boxes });
    points -= boxes;
  }
  let catastrophic = false;
  for (const facing of new Set([struck, ...FACINGS])) {
    const boxes = boxesIn(sheet[facing]);
    losses.push(...systemLosses(sheet, facing, points, dice, whose));
    if (points < boxes) break;
    points -= boxes;
    if (boxes > 0 && !catastrophic) {
      catastrophic = true;
      points++;
    }
  }
  return losses;
}
