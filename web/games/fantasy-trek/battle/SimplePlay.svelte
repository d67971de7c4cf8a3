<script lang="ts">
  import { counted } from '../../../../server/common/public/words.ts';
  import {
    fighting,
    strengthOf,
    type Combatant,
    type SimpleView,
  } from '../../../../server/games/fantasy-trek/public/battle.ts';
  import { enemyOf, initial, SIDES } from '../../../../server/games/fantasy-trek/public/ships.ts';
  import { actingSide, battlePrompt, prompt, sendFor, type Duel } from '../duel.ts';
  import DuelDetails from '../DuelDetails.svelte';
  import Orders from '../Orders.svelte';
  import FleetPage from '../show/FleetPage.svelte';
  import BattleOrders from './BattleOrders.svelte';
  import BattleScene from './BattleScene.svelte';

  const { table }: { table: Duel<SimpleView> } = $props();

  const { battle, fleets, capacity, awaiting } = $derived(table.view);
  const acting = $derived(actingSide(table));
  /** Before the toss. A ship of a random class has none yet, and so is not drawn. */
  const mustered = $derived(
    SIDES.flatMap((side) =>
      fleets[side].flatMap((chosen, index): Combatant[] => {
        const ship = { id: initial(side) + (index + 1), side, damage: 0, capacity: capacity[side] };
        return chosen === 'random' ? [] : [{ ...ship, class: chosen, status: 'fighting' }];
      }),
    ),
  );
  const standing = $derived({
    goal: 'Destroy the enemy fleet',
    round: battle ? `Volley ${battle.volley}` : 'The toss',
    prompt: battle ? battlePrompt(table, battle) : prompt(table, 'toss for the advantage'),
    moving: awaiting,
    lanes: SIDES.map((seat) => ({
      seat,
      status: `${counted((battle ? fighting(battle, seat) : fleets[seat]).length, 'ship')} left`,
      progress: battle ? 1 - strengthOf(battle, enemyOf(seat)) : 0,
    })),
    fresh: !battle,
  });
</script>

<FleetPage {table} {standing}>
  {#snippet scene(show)}<BattleScene {show} ships={battle?.ships ?? mustered} />{/snippet}
  {#snippet controls()}
    {#if acting && battle}
      <BattleOrders {table} {battle} side={acting} endsGame />
    {:else if acting}
      <Orders {table} side={acting}>
        <button class="primary big" disabled={table.busy} onclick={() => sendFor(table, acting, 'toss')}>Toss</button>
        <p class="muted">On 1, 2 or 3 you win, and see the enemy’s first plan before you make yours.</p>
      </Orders>
    {/if}
  {/snippet}
  {#snippet details()}<DuelDetails {table} />{/snippet}
</FleetPage>
