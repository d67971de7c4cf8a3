<script lang="ts" module>
  import type { Action } from '../../../../server/engine/public/seat.ts';

  /** What a campaign has to say of the orders as they stand. */
  export interface Briefing {
    /** What they will lead to. */
    hint?: string;
    /** Something to do before the turn ends. It takes the place of honour. */
    first?: Action;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { counted, listed } from '../../../../server/common/public/words.ts';
  import { LAST_TURN, PROJECTS, ofSideAt, type Verb } from '../../../../server/games/fantasy-trek/public/campaign.ts';
  import {
    abandonedWork,
    applyOrders,
    describeOrder,
    ordersFault,
    ordersLine,
  } from '../../../../server/games/fantasy-trek/public/orders.ts';
  import { hullLeft, ofSide, shipName } from '../../../../server/games/fantasy-trek/public/ships.ts';
  import { sendFor, type Duel } from '../duel.ts';
  import Orders from '../Orders.svelte';
  import type { TurnPlan } from './turn-plan.svelte.ts';

  interface Props {
    table: Duel;
    plan: TurnPlan;
    briefing: Briefing;
    /** The campaign's own buttons for moving. */
    steering: Snippet<[TurnPlan]>;
  }
  const { table, plan, briefing, steering }: Props = $props();

  const LABELS: Partial<Record<Verb, string>> = {
    hold: 'Stay put',
    search: 'Hunt for a convoy',
    repair: 'Repair',
    'build-yard': 'Build a shipyard',
    'build-advanced': 'Build an advanced shipyard',
    reactivate: 'Restart the shipyard',
  };

  const { chart, position, orders } = $derived(plan);
  const { side, ships, yards } = $derived(position);
  const verbs = $derived([...chart.tasks, 'hold' as const].filter((verb) => plan.allows({ verb })));
  const fault = $derived(ordersFault(chart, position, orders));

  const summary = $derived(
    orders.map((order) => describeOrder(chart, order)).join('; ') ||
      (ships.some((ship) => ship.side === side && ship.task)
        ? 'Work under way goes on'
        : 'Your ships stay where they are'),
  );
  const goals = $derived([...new Set(plan.chosen.flatMap((id) => plan.courses[id] ?? []))]);

  const warnings = $derived([
    ...ofSide(abandonedWork(applyOrders(position, orders)), side).map(
      ({ at, project }) => `The work of ${PROJECTS[project].name} at ${chart.name(at)} will be lost.`,
    ),
    ...(position.turn === LAST_TURN ? ['This is your last turn of the game.'] : []),
  ]);

  async function endTurn(): Promise<void> {
    const { draft } = plan;
    if (warnings.length > 0 && !confirm(`${warnings.join(' ')} End the turn?`)) return;
    if (await sendFor(table, side, ordersLine(orders))) draft.clear();
  }

  function toggle(id: string): void {
    plan.chosen = plan.chosen.includes(id) ? plan.chosen.filter((other) => other !== id) : [...plan.chosen, id];
  }
</script>

<Orders {table} {side}>
  <p class="summary" style:--lines={3} aria-live="polite">
    <b class={{ problem: fault }}>{fault?.reason ?? `${summary}.`}</b>
    <span class="muted">{briefing.hint}</span>
    <span class="problem">{warnings.join(' ')}</span>
  </p>
  {#if briefing.first}
    <button class="primary big" onclick={() => sendFor(table, side, briefing.first!.line)}>
      {briefing.first.label}
    </button>
  {/if}
  <button class={{ 'primary big send': !briefing.first }} disabled={table.busy || !!fault} onclick={endTurn}>
    End turn
  </button>
  {#if plan.at}
    <p class="muted">Or change the orders first. Tap the map, or choose here:</p>
    {#if plan.fleets.length > 1}
      <div class="row" role="group" aria-label="Fleet">
        <b>Fleet</b>
        {#each plan.fleets as at (at)}
          <button aria-pressed={at === plan.at} onclick={() => plan.select(at)}>
            {counted(ofSideAt(ships, side, at).length, 'ship')} at {chart.name(at)}
          </button>
        {/each}
      </div>
    {/if}
    <div class="row" role="group" aria-label="Orders">
      <b>Order</b>
      {@render steering(plan)}
      {#each verbs as verb (verb)}
        <button aria-pressed={plan.isGiven({ verb })} onclick={() => plan.give({ verb })}>{LABELS[verb]}</button>
      {/each}
    </div>
    {#if goals.length > 0}
      <p class="muted">On course for {listed(goals.map((goal) => chart.name(goal)))}, until you give another order.</p>
    {/if}
    <details>
      <summary>Split the fleet: {counted(plan.chosen.length, 'ship')} chosen</summary>
      <div class="row ships" role="group" aria-label="Ships that take the order">
        {#each ofSideAt(ships, side, plan.at) as ship (ship.id)}
          <label>
            <input type="checkbox" checked={plan.chosen.includes(ship.id)} onchange={() => toggle(ship.id)} />
            <span>
              {shipName(ship)}
              {#if ship.damage > 0}<small class="problem">hull {hullLeft(ship)}</small>{/if}
              {#if ship.task}<small class="muted">{ship.task === 'repair' ? 'repairing' : 'at work'}</small>{/if}
            </span>
          </label>
        {/each}
      </div>
    </details>
  {/if}
  <div class="row ships">
    {#each ofSide(yards, side) as { id, at, order } (id)}
      <label>
        <input
          type="checkbox"
          checked={(plan.intents[id]?.verb ?? order) === 'build-ship'}
          onchange={({ currentTarget }) =>
            (plan.draft.value[id] = { verb: currentTarget.checked ? 'build-ship' : 'idle' })}
        />
        Build ships at {chart.name(at)}
      </label>
    {/each}
    <label><input type="checkbox" bind:checked={plan.advised} /> Suggest orders each turn</label>
  </div>
</Orders>

<style>
  .row {
    gap: 0.4rem;
  }
  .row button {
    padding-inline: 0.6em;
    font-size: 0.9rem;
  }
  .row > b {
    width: 100%;
  }
  .ships {
    gap: 0 0.9rem;
  }
  label {
    gap: 0.3em;
    min-height: 2.2rem;
  }
</style>
