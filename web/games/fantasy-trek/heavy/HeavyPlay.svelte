<script lang="ts">
  import { sum } from '../../../../server/common/public/numbers.ts';
  import { titled } from '../../../../server/common/public/words.ts';
  import { exposedFacing, flown, rangeBetween, STEADY } from '../../../../server/games/fantasy-trek/public/flight.ts';
  import { describePower, type HeavyView } from '../../../../server/games/fantasy-trek/public/heavy.ts';
  import * as sheets from '../../../../server/games/fantasy-trek/public/sheet.ts';
  import { enemyOf, SIDES, type Side } from '../../../../server/games/fantasy-trek/public/ships.ts';
  import type { Lane } from '../../../stage/lanes.ts';
  import { actingSide, prompt, sendFor, type Duel } from '../duel.ts';
  import DuelDetails from '../DuelDetails.svelte';
  import Orders from '../Orders.svelte';
  import FleetPage from '../show/FleetPage.svelte';
  import HeavyScene from './HeavyScene.svelte';
  import HelmOrders, { describeHelm } from './HelmOrders.svelte';
  import PowerOrders from './PowerOrders.svelte';
  import ShipSheet from './ShipSheet.svelte';

  const { table }: { table: Duel<HeavyView> } = $props();

  const TASKS = { helm: 'steer', roll: 'roll for power', power: 'spend power', fire: 'roll for weapons' };
  const { FACINGS, FACING_NAMES } = sheets;
  const WHOLE = sheets.freshSheet();

  const { ships, phase, turn, sealed, awaiting } = $derived(table.view);
  const acting = $derived(actingSide(table));
  const decision = $derived(`${acting} ${table.status.decision}`);
  let helm = $state.raw(STEADY);
  const ghost = $derived(
    acting && phase === 'helm' ? { side: acting, pose: flown(ships[acting].pose, helm) } : undefined,
  );

  const shieldsOf = (sheet: sheets.Sheet): number => sum(FACINGS.map((facing) => sheet[facing].shields));
  const depthOf = (facing: sheets.FacingSheet): number => sheets.protection(facing) + sheets.boxesIn(facing);

  /** A captain has got as far as the deepest hole that they have made in one side of the enemy. */
  function laneOf(seat: Side): Lane {
    const [own, enemy] = [ships[seat].sheet, ships[enemyOf(seat)].sheet];
    const shields = Math.round((100 * shieldsOf(own)) / shieldsOf(WHOLE));
    const fallen = FACINGS.filter((facing) => own[facing].shields === 0);
    return {
      seat,
      status: sheets.controlFault(own) ? 'Disabled' : `Shields ${shields}%`,
      progress: Math.max(...FACINGS.map((facing) => 1 - depthOf(enemy[facing]) / depthOf(WHOLE[facing]))),
      troubles: fallen.map((facing) => `${titled(FACING_NAMES[facing])} shield`),
    };
  }
  const standing = $derived({
    goal: 'Disable the enemy cruiser',
    round: `Turn ${turn}, range ${rangeBetween(ships.federation.pose, ships.klingon.pose)}`,
    prompt: prompt(table, TASKS[phase]),
    moving: awaiting,
    lanes: SIDES.map(laneOf),
    fresh: turn === 1 && phase === 'roll',
  });
</script>

<FleetPage {table} {standing} tall>
  {#snippet scene(show)}<HeavyScene {show} {ships} {ghost} />{/snippet}
  {#snippet controls()}
    {#if acting}
      <Orders {table} side={acting}>
        {#if phase === 'helm'}
          {#key decision}<HelmOrders {table} side={acting} onchange={(chosen) => (helm = chosen)} />{/key}
        {:else if phase === 'roll'}
          <button class="primary big" onclick={() => sendFor(table, acting, 'roll')}>Roll for power</button>
          <p class="muted">Two dice say how much you can spend on weapons and shields this turn.</p>
        {:else if phase === 'fire'}
          <button class="primary big" onclick={() => sendFor(table, acting, 'roll')}>Roll for your weapons</button>
        {:else}
          {#key decision}<PowerOrders {table} side={acting} />{/key}
        {/if}
      </Orders>
    {:else if sealed && phase !== 'fire'}
      <p class="notice">
        Sealed, and seen by you alone: {'turn' in sealed ? describeHelm(sealed) : `power for ${describePower(sealed)}`}
      </p>
    {/if}
  {/snippet}
  {#snippet details()}
    <div class="columns" style:--column="19rem">
      {#each SIDES as side (side)}<ShipSheet {side} ship={ships[side]} exposed={exposedFacing(ships, side)} />{/each}
    </div>
    <DuelDetails {table} />
  {/snippet}
</FleetPage>
