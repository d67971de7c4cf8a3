<!-- The page of both campaigns: the map, or the battle that is being fought on it. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { LAST_VOLLEY } from '../../../../server/games/fantasy-trek/public/battle.ts';
  import {
    AUTO_LABELS,
    turnName,
    type CampaignView,
    type Chart,
  } from '../../../../server/games/fantasy-trek/public/campaign.ts';
  import { isSide, SIDES, type Side } from '../../../../server/games/fantasy-trek/public/ships.ts';
  import type { Lane } from '../../../stage/lanes.ts';
  import { actingSide, battlePrompt, prompt, sendFor, type Duel } from '../duel.ts';
  import DuelDetails from '../DuelDetails.svelte';
  import FleetPage from '../show/FleetPage.svelte';
  import ConvoyChoice from './ConvoyChoice.svelte';
  import FleetOrders, { type Briefing } from './FleetOrders.svelte';
  import Forces from './Forces.svelte';
  import { TurnPlan } from './turn-plan.svelte.ts';

  interface Props {
    table: Duel<CampaignView>;
    chart: Chart;
    goal: string;
    /** The map needs more of a phone's height than a battle does. */
    tall?: boolean;
    laneOf: (side: Side) => Omit<Lane, 'seat'>;
    briefingOf: (plan: TurnPlan) => Briefing;
    map: Snippet<[TurnPlan | undefined]>;
    steering: Snippet<[TurnPlan]>;
    score: Snippet<[Side]>;
  }
  const { table, chart, goal, tall, laneOf, briefingOf, map, steering, score }: Props = $props();

  const view = $derived(table.view);
  const { battle, escorts, turn } = $derived(view);
  const acting = $derived(actingSide(table));
  const mine = $derived(isSide(table.seat) ? table.seat : acting);
  const ordering = $derived(acting && !battle && !escorts && `${turn} ${acting} ${table.undos}`);

  let plan = $state.raw<TurnPlan>();
  $effect.pre(() => {
    plan = ordering ? untrack(() => new TurnPlan(chart, view, table.id, () => view.advice ?? [])) : undefined;
  });

  const volleyLimit = $derived(battle?.kind === 'convoy' ? ` of ${LAST_VOLLEY.convoy}` : '');
  const standing = $derived({
    goal,
    round: battle ? `Volley ${battle.volley}${volleyLimit}` : turnName(turn),
    prompt: battle ? battlePrompt(table, battle) : prompt(table, escorts ? 'decide on a convoy' : 'give orders'),
    moving: view.awaiting,
    lanes: SIDES.map((seat) => ({ seat, ...laneOf(seat) })),
    fresh: !table.log.some(({ type }) => type === 'orders'),
  });

  function setAuto(side: Side, select: HTMLSelectElement): void {
    const setting = select.value;
    // The list shows what the bridge has, so it goes back until the bridge has taken the change.
    select.value = view.auto[side];
    if (battle && setting !== 'off' && !confirm('This can hand the battle under way to the computer as well. Go on?'))
      return;
    void sendFor(table, side, `auto ${setting}`);
  }
</script>

<!-- A battle's parts are fetched for the first battle, to keep a phone's first load small. -->
<FleetPage {table} {standing} {tall}>
  {#snippet scene(show)}
    <!-- The stage may still be showing the jump into a battle, or the last volley of one that is over. -->
    {#if show.playing?.entry.rows || (battle && show.playing?.moment.art !== 'jump')}
      {#await import('../battle/BattleScene.svelte') then { default: BattleScene }}
        <BattleScene {show} ships={battle?.ships ?? []} />
      {/await}
    {:else}
      {@render map(plan)}
    {/if}
  {/snippet}
  {#snippet controls()}
    {#if acting && battle}
      {#await import('../battle/BattleOrders.svelte') then { default: BattleOrders }}
        <BattleOrders {table} {battle} side={acting} />
      {/await}
    {:else if acting && escorts}
      <ConvoyChoice {table} side={acting} {escorts} />
    {:else if plan}
      <FleetOrders {table} {plan} briefing={briefingOf(plan)} {steering} />
    {/if}
    {#if mine}
      <label class="row">
        The computer fights for me in
        <select value={view.auto[mine]} onchange={({ currentTarget }) => setAuto(mine, currentTarget)}>
          {#each Object.entries(AUTO_LABELS) as [value, label] (value)}<option {value}>{label}</option>{/each}
        </select>
      </label>
    {/if}
  {/snippet}
  {#snippet details()}
    <Forces {view} {chart} {score} />
    <DuelDetails {table} />
  {/snippet}
</FleetPage>
