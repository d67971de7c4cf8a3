<!-- One volley's orders. It opens on a sound plan, so that a single tap makes a fair move. -->
<script lang="ts">
  import { sum } from '../../../../server/common/public/numbers.ts';
  import * as battles from '../../../../server/games/fantasy-trek/public/battle.ts';
  import { enemyOf, ofSide, SIDES, type Side } from '../../../../server/games/fantasy-trek/public/ships.ts';
  import {
    computerAllocations,
    stanceAllocations,
    type Stance,
  } from '../../../../server/games/fantasy-trek/public/tactics.ts';
  import { OrderDraft } from '../../order-draft.ts';
  import type { Duel } from '../duel.ts';
  import Stances from '../Stances.svelte';
  import { allocationOf, harmTo, planOf, type Plan } from './plan.ts';
  import ShipPlan from './ShipPlan.svelte';

  /** Made afresh for each volley. */
  const { table, battle, side, endsGame }: { table: Duel; battle: battles.Battle; side: Side; endsGame: boolean } =
    $props();

  const ships = $derived(battles.commanded(battle, side));
  const enemies = $derived(battles.fighting(battle, enemyOf(side)));
  const incoming = $derived(battles.incomingFire(battle));
  const goesFirst = $derived(battle.first === side);

  function plansFor(stance: Stance): Plan[] {
    const ready = stanceAllocations(battle, side, stance);
    return ships.map(({ id }, index) => planOf(ready[id]!, enemies[index % enemies.length]!.id));
  }
  // svelte-ignore state_referenced_locally (made afresh for each volley)
  const draft = new OrderDraft(table, side, plansFor('advised'));
  const plans = $derived(draft.value);

  const allocations = $derived(
    Object.fromEntries(ships.map((ship, index) => [ship.id, allocationOf(ship, plans[index]!)])),
  );
  const planned = $derived(battles.withAllocations(battle, { ...computerAllocations(battle, side), ...allocations }));
  const outcome = $derived(battles.volleyOutcome(planned));
  const fired = $derived(sum(Object.values(allocations).map(battles.offenceOf)));
  const shields = $derived(sum(Object.values(allocations).map(({ defence }) => defence)));
  const [dealt, taken] = $derived([harmTo(ofSide(outcome, enemyOf(side))), harmTo(ofSide(outcome, side))]);
  const action = $derived(fired > 0 ? 'Fire!' : plans.some(({ board }) => board) ? 'Board!' : 'Raise shields');

  function commit(): void {
    const survivors = SIDES.filter((each) => outcome.some((row) => row.side === each && row.status === 'fighting'));
    const ends = survivors.length < SIDES.length || battle.volley === battles.LAST_VOLLEY[battle.kind];
    const wins = survivors.length === 1 && survivors[0] === side;
    const isFinal = endsGame && !goesFirst && ends && !wins;
    if (isFinal && !confirm('This volley ends the game, and you do not win it. Go ahead?')) return;
    void draft.send(battles.allocateLine(allocations));
  }
</script>

<Stances
  plans={{ 'All shields': plansFor('guard'), Advised: plansFor('advised'), 'All guns': plansFor('attack') }}
  bind:plan={draft.value}
/>
<p class="forecast" aria-live="polite">
  {#if goesFirst}
    <span><b>{fired}</b> to guns, <b>{shields}</b> to shields.</span>
    <span class="muted">The enemy rolls next.</span>
  {:else}
    <span class={dealt ? 'good' : 'muted'}>
      Enemy: {dealt || (fired > 0 ? 'their shields will hold' : 'no damage')}
    </span>
    <span class={taken ? 'problem' : 'muted'}>You: {taken || 'no damage'}</span>
  {/if}
</p>
<button class="primary big send" onclick={commit}>{action}</button>
{#each ships as ship, index (ship.id)}
  <ShipPlan {ship} {enemies} incoming={incoming.get(ship.id) ?? 0} bind:plan={draft.value[index]!} />
{/each}

<style>
  .forecast {
    display: grid;
    align-content: center;
    min-height: 2.6rem;
    font-size: 0.95rem;
    line-height: 1.25;
  }
</style>
