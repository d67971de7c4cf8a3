<!-- Open space, with two home worlds and the artifact. Its cells stretch to fill the screen. -->
<script lang="ts">
  import type { Place } from '../../../../server/games/fantasy-trek/public/campaign.ts';
  import {
    artifactCell,
    carrierOf,
    cellAt,
    eyesChart as chart,
    MAP,
    pointOf,
    type EyesFront,
  } from '../../../../server/games/fantasy-trek/public/eyes.ts';
  import { SIDES, type Side } from '../../../../server/games/fantasy-trek/public/ships.ts';
  import { colourOf } from '../../../stage/looks.ts';
  import Planet from '../../../stage/Planet.svelte';
  import Token from '../art/Token.svelte';
  import MapPieces from './MapPieces.svelte';
  import type { MapProps } from './turn-plan.svelte.ts';

  const { view, plan, nameOf }: MapProps<EyesFront> & { nameOf: (side: Side) => string } = $props();

  const CELLS = MAP.rows;
  let width = $state(0);
  let height = $state(0);

  const share = (cells: number): string => `${(100 * (cells - 0.5)) / CELLS}%`;
  const put = (cell: Place): string => `left: ${share(pointOf(cell).x)}; top: ${share(pointOf(cell).y)}`;
  const prize = $derived(artifactCell(view));
  const carrier = $derived(carrierOf(view));

  function homeSpace(side: Side): string {
    const { x, y } = pointOf(MAP.home[side]);
    const [left, reach] = [Math.max(0.5, x - MAP.homeRadius - 0.5), MAP.homeRadius + 0.5];
    return `inset: ${share(y - reach)} ${share(CELLS + 1 - x - reach)} ${share(CELLS + 1 - y - reach)} ${share(left)}`;
  }

  function pick({ clientX, clientY, currentTarget }: MouseEvent & { currentTarget: Element }): void {
    const { left, top } = currentTarget.getBoundingClientRect();
    const cell = cellAt(Math.ceil((CELLS * (clientX - left)) / width), Math.ceil((CELLS * (clientY - top)) / height));
    if (!chart.read(cell)) return;
    // A phone's cell is smaller than a finger, so a tap beside a distant artifact means the artifact.
    const isNearMiss = plan?.at && chart.distance(cell, prize) === 1 && chart.distance(plan.at, prize) > 2;
    plan?.tap(isNearMiss && !plan.fleets.includes(cell) ? prize : cell);
  }
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (buttons give the same orders) -->
<div
  class="map lettered"
  role="img"
  aria-label="The map. The artifact is at {prize}."
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--ship="{(2.4 * Math.sqrt(width * height)) / CELLS}px"
  onclick={pick}
>
  {#each [...MAP.columns] as letter, index (letter)}
    {#if index % 2 === 0}
      <small style:left={share(index + 1)} style:top="-0.7em">{letter}</small>
      <small style:left="-0.9em" style:top={share(index + 1)}>{index + 1}</small>
    {/if}
  {/each}
  {#each SIDES as side (side)}
    <div class="home truncate" style={homeSpace(side)} style:--seat={colourOf(side)}><bdi>{nameOf(side)}</bdi></div>
    <div class="world" style={put(MAP.home[side])}><Planet seed={side} /></div>
  {/each}
  <svg class="moves">
    {#each plan?.moves ?? [] as { from, to } (from + to)}
      {const [a, b] = $derived([pointOf(from), pointOf(to)])}
      <line x1={share(a.x)} y1={share(a.y)} x2={share(b.x)} y2={share(b.y)} />
      <circle cx={share(b.x)} cy={share(b.y)} r="4" />
    {/each}
  </svg>
  {#if plan?.at}<div class="chosen" style={put(plan.at)}></div>{/if}
  <MapPieces
    {view}
    {chart}
    put={(at, _side, thing) =>
      put(at) + (thing === 'yard' ? '; margin: calc(var(--ship) * 0.45) 0 0 calc(var(--ship) * -0.7)' : '')}
    facesLeft={(side) => carrier?.side === side}
  />
  <div class={['artifact', { carrier }]} style={put(prize)}>
    <svg viewBox="-12 -12 24 24"><Token shape="artifact" /></svg>
    <b class={{ atEdge: pointOf(prize).x > CELLS - 2 }}>Artifact</b>
  </div>
</div>

<style>
  .map {
    --rule: #64789f40 1px, transparent 0;
    position: absolute;
    inset: 1.3em 0.8em 0.3em 1.6em;
    background:
      linear-gradient(var(--rule)) 0 0 / 100% calc(100% / 21),
      linear-gradient(90deg, var(--rule)) 0 0 / calc(100% / 21) 100%;
  }
  .map > :where(div, small, svg) {
    position: absolute;
  }
  small,
  .world,
  .chosen,
  .artifact {
    translate: -50% -50%;
  }
  small {
    color: var(--muted);
    font-size: 0.8em;
  }
  .home {
    border: 0.08em solid var(--seat);
    border-radius: 0.4em;
    color: var(--seat);
    text-align: right;
  }
  bdi {
    margin-right: 0.3em;
  }
  .world {
    width: calc(var(--ship) * 1.5);
    opacity: 0.35;
  }
  .moves {
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: var(--accent);
  }
  line {
    stroke: var(--accent);
    stroke-width: 2;
    stroke-dasharray: 4 3;
  }
  .chosen {
    width: calc(var(--ship) * 1.4);
    height: calc(var(--ship) * 1.4);
    border: 2px solid #fff;
    border-radius: 50%;
  }
  .artifact {
    width: var(--ship);
    transition: all 1s ease-in-out;
  }
  .artifact svg {
    display: block;
  }
  .carrier {
    margin-top: calc(var(--ship) * 0.7);
  }
  b {
    position: absolute;
    top: 100%;
    left: 50%;
    color: var(--warning);
    font-size: 1.1em;
    white-space: nowrap;
    translate: -50%;
  }
  .atEdge {
    translate: -85%;
  }
</style>
