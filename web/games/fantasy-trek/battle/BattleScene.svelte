<!-- Two fleets face to face, with their dice and their aim. While a volley has the stage, it draws the shots. -->
<script lang="ts">
  import {
    offenceOf,
    type Combatant,
    type Entry,
    type Shot,
  } from '../../../../server/games/fantasy-trek/public/battle.ts';
  import { ofSide, SIDE_NAMES, SIDES } from '../../../../server/games/fantasy-trek/public/ships.ts';
  import { colourOf } from '../../../stage/looks.ts';
  import type { Show } from '../../../stage/show.svelte.ts';
  import { formationFor } from './formation.ts';
  import Warship, { type Fighter } from './Warship.svelte';

  const { show, ships }: { show: Show<Entry>; ships: Combatant[] } = $props();

  let width = $state(0);
  let height = $state(0);

  const entry = $derived(show.playing?.entry);
  const volley = $derived(entry?.rows && entry);
  const line = $derived(ships.filter(({ status }) => status === 'fighting'));
  const fighters: Fighter[] = $derived(
    volley?.rows ??
      line.map(({ allocation, ...ship }) => ({
        ...ship,
        ...(allocation && { ...allocation, offence: offenceOf(allocation) }),
      })),
  );
  const shots = $derived(
    volley?.shots ??
      line.flatMap(({ id, allocation }) => Object.keys(allocation?.offence ?? {}).map((at): Shot => [id, at])),
  );
  const fleets = $derived(SIDES.map((side) => ofSide(fighters, side)));
  const formation = $derived(formationFor(Math.max(1, ...fleets.map(({ length }) => length)), width, height));
  const places = $derived(
    new Map(
      fleets.flatMap((fleet, half) =>
        fleet.map(({ id, side }, index) => {
          const { x, y } = formation.place(index, fleet.length);
          return [id, { x: half === 0 ? x : width - x, y, side }];
        }),
      ),
    ),
  );

  const dice = $derived(line.filter(({ roll }) => roll).length);
  $effect(() => void (dice > 0 && show.speaker.play('dice')));
</script>

<div class="field" bind:clientWidth={width} bind:clientHeight={height} style:font-size="{formation.emPx}px">
  {#key volley}
    <svg aria-hidden="true">
      {#each shots as [from, at], index (from + at)}
        {const [a, b] = $derived([places.get(from)!, places.get(at)!])}
        <!-- Two ships that fire on each other would otherwise share one line. -->
        {const aside = $derived(formation.emPx * (a.side === 'klingon' ? 0.4 : -0.4))}
        {const d = $derived(`M${a.x} ${a.y + aside}L${b.x} ${b.y + aside}`)}
        <g stroke={colourOf(a.side)} style:--delay="{(index % 4) * 0.07}s">
          {#if volley}<path class="beam" {d} pathLength="1" /><path class="beam core" {d} pathLength="1" />
          {:else}<path class="aim" {d} />{/if}
        </g>
      {/each}
    </svg>
  {/key}
  {#each SIDES as side, half (side)}
    {const reserves = $derived(ofSide(ships, side).filter(({ status }) => status === 'reserve').length)}
    <ul class="unmarked" aria-label="{SIDE_NAMES[side]} fleet" style:--seat={colourOf(side)}>
      {#each width > 0 ? fleets[half] : [] as ship (ship.id)}
        {const { x, y } = $derived(places.get(ship.id)!)}
        <li style:left="{x}px" style:top="{y}px">
          <Warship {ship} look={formation.look} {volley} targeted={shots.some(([, at]) => at === ship.id)} />
        </li>
      {/each}
      {#if reserves > 0}<li class="reserves lettered {side}">+{reserves} in reserve</li>{/if}
    </ul>
  {/each}
</div>

<style>
  .field,
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  li {
    position: absolute;
  }
  .aim {
    stroke-width: 0.15em;
    stroke-dasharray: 0.3em 0.35em;
    animation: stage-fade 0.4s;
  }
  .beam {
    stroke-width: 0.38em;
    stroke-dasharray: 1;
    animation: shoot 0.35s var(--delay) backwards;
  }
  .core {
    stroke: #fff;
    stroke-width: 0.12em;
  }
  .reserves {
    color: var(--seat);
    font-size: max(0.8em, 0.65rem);
    white-space: nowrap;
    left: 50%;
    translate: -50%;
  }
  .federation {
    top: 0;
  }
  .klingon {
    bottom: 0;
  }
  @keyframes shoot {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
