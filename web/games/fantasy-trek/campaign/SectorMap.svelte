<!-- The five systems in a row. The Federation's forces are above them, and the Klingons' below. -->
<script lang="ts">
  import type { Place } from '../../../../server/games/fantasy-trek/public/campaign.ts';
  import {
    isSystem,
    sectorChart as chart,
    SPACES,
    SYSTEMS,
    type SectorFront,
  } from '../../../../server/games/fantasy-trek/public/sector.ts';
  import { SIDE_NAMES, type Side } from '../../../../server/games/fantasy-trek/public/ships.ts';
  import { colourOf } from '../../../stage/looks.ts';
  import Planet from '../../../stage/Planet.svelte';
  import MapPieces from './MapPieces.svelte';
  import type { MapProps } from './turn-plan.svelte.ts';

  const { view, plan }: MapProps<SectorFront> = $props();

  /** The least room that the map needs, in em. */
  const [WIDTH, HEIGHT] = [40, 15];
  let width = $state(0);
  let height = $state(0);

  const middle = (at: Place): number => 8 + (84 * SPACES.indexOf(at)) / (SPACES.length - 1);
  function put(at: Place, side: Side, thing: 'fleet' | 'yard'): string {
    const [away, aside] = thing === 'fleet' ? [2.6, 0] : [1.9, side === 'federation' ? 2.9 : -2.9];
    const top = `calc(50% ${side === 'federation' ? '-' : '+'} (${away}em + var(--ship) * ${thing === 'fleet' ? 0.6 : 0.1}))`;
    return `left: calc(${middle(at)}% + ${aside * 0.8}em); top: ${top}`;
  }
</script>

<div
  class="map"
  role="group"
  aria-label="The five systems"
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:font-size="{Math.min(width / WIDTH, height / HEIGHT)}px"
>
  <i class="lane"></i>
  {#each SYSTEMS as at (at)}
    {const holder = $derived(view.front.holders[at])}
    <div
      class={['system', { held: holder }]}
      role="img"
      aria-label="System {at}, {holder ? SIDE_NAMES[holder] : 'unclaimed'}"
      style:left="{middle(at)}%"
      style:--seat={holder && colourOf(holder)}
    >
      <Planet seed={at.repeat(Number(at) + 2)} /><b class="lettered">{at}</b>
    </div>
  {/each}
  {#each SPACES.filter((at) => !isSystem(at)) as at (at)}<i class="stop" style:left="{middle(at)}%"></i>{/each}
  {#if plan}
    {#each SPACES as at (at)}
      <button
        class={{ reach: plan.reaches(at), here: at === plan.at }}
        aria-label={chart.name(at)}
        style:left="{middle(at)}%"
        onclick={() => plan.tap(at)}
      ></button>
    {/each}
    {#each plan.moves as { from, to } (from + to)}
      <svg class="move" viewBox="-10 -10 20 20" aria-hidden="true" style={put(to, view.side, 'fleet')}>
        <path d="M-7 0H6M0-6 6 0 0 6" transform="scale({Math.sign(middle(to) - middle(from))} 1)" />
      </svg>
    {/each}
  {/if}
  <MapPieces {view} {chart} {put} facesLeft={(side) => side === 'klingon'} />
</div>

<style>
  .map {
    --ship: max(3.5em, 2rem);
    position: absolute;
    inset: 0;
  }
  .map > :where(i, .system, button, svg) {
    position: absolute;
    top: 50%;
    translate: -50% -50%;
  }
  .lane {
    left: 50%;
    width: 84%;
    border-top: 0.12em dashed var(--edge);
  }
  .stop {
    width: 0.7em;
    height: 0.7em;
    border-radius: 50%;
    background: var(--muted);
  }
  .system {
    width: 5em;
    height: 5em;
    border-radius: 50%;
  }
  .held {
    box-shadow:
      0 0 0 0.3em var(--seat),
      0 0 1.4em 0.3em var(--seat);
  }
  b {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 1.3em;
    padding-top: 0.15em;
    border-radius: 50%;
    background: var(--seat, var(--bg));
    font-size: max(1.6em, 0.85rem);
    line-height: 1.15;
    text-align: center;
    translate: -50% -50%;
  }
  .held b {
    color: var(--on-accent);
  }
  button {
    width: 10.3%;
    min-width: 0;
    height: 94%;
    padding: 0;
    border: 1px dashed transparent;
    background: none;
  }
  .reach {
    border-color: var(--accent);
  }
  .here {
    background: #ffffff1c;
  }
  .move {
    width: var(--ship);
    fill: none;
    stroke: var(--accent);
    stroke-width: 3;
    pointer-events: none;
  }
</style>
