<!-- The duel: the map between each ship's shields and dice. A phone has room only for the shield that faces the enemy. -->
<script lang="ts">
  import { TABLE } from '../../../../server/engine/public/seat.ts';
  import type { Entry } from '../../../../server/games/fantasy-trek/public/battle.ts';
  import { exposedFacing, type Pose } from '../../../../server/games/fantasy-trek/public/flight.ts';
  import type { HeavyView } from '../../../../server/games/fantasy-trek/public/heavy.ts';
  import { FACING_NAMES, type Facing } from '../../../../server/games/fantasy-trek/public/sheet.ts';
  import { SIDES, type Side } from '../../../../server/games/fantasy-trek/public/ships.ts';
  import { colourOf } from '../../../stage/looks.ts';
  import type { Show } from '../../../stage/show.svelte.ts';
  import Die from '../art/Die.svelte';
  import HeavyMap from './HeavyMap.svelte';
  import ShieldRing from './ShieldRing.svelte';

  interface Props {
    show: Show<Entry>;
    ships: HeavyView['ships'];
    ghost?: { side: Side; pose: Pose };
  }
  const { show, ships, ghost }: Props = $props();

  const NUMBERS: [Facing, x: number, y: number][] = [
    ['fore', 0, -21],
    ['starboard', 27, 3],
    ['aft', 0, 28],
    ['port', -27, 3],
  ];

  const salvo = $derived(show.playing?.entry.salvo);
  const rolled = $derived(SIDES.filter((side) => ships[side].power).length);
  $effect(() => void (rolled > 0 && show.speaker.play('dice')));

  function diceOf(side: Side): number[] {
    if (salvo) return salvo.side === side ? salvo.shots.map(({ roll }) => roll) : [];
    const log: readonly Entry[] = show.table.log;
    return (ships[side].power && log.findLast(({ power }) => power?.side === side)?.power!.faces) || [];
  }
</script>

<div class={['duel', { roomy: show.table.seat === TABLE }]}>
  <HeavyMap {ships} {ghost} {salvo} />
  {#each SIDES as side (side)}
    {const { sheet, pose, power } = $derived(ships[side])}
    {const exposed = $derived(exposedFacing(ships, side))}
    <div class="ship lettered {side}" style:--seat={colourOf(side)}>
      <svg viewBox="-35 -30 70 60" aria-hidden="true">
        <ShieldRing {side} {sheet} {exposed} />
        {#each NUMBERS as [facing, x, y] (facing)}
          <text {x} {y} class={{ exposed: facing === exposed }}>{sheet[facing].shields}</text>
        {/each}
      </svg>
      <p class="facing">{FACING_NAMES[exposed]} shield {sheet[exposed].shields}</p>
      <p class="muted">Speed {pose.speed}, level {pose.level}</p>
      <p class="dice">
        {#key salvo}{#each diceOf(side) as face, index (index)}<Die {face} />{/each}{/key}
        {#if power && !salvo}{power} power{/if}
      </p>
    </div>
  {/each}
</div>

<style>
  .duel {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 1fr auto / repeat(2, minmax(0, 1fr));
  }
  .duel > :global(:first-child) {
    grid-column: 1 / -1;
  }
  .ship {
    --die: 1.7em;
    display: grid;
    align-content: center;
    justify-items: center;
    line-height: 1.2;
    white-space: nowrap;
  }
  svg {
    display: none;
    width: 10.5em;
  }
  text {
    font-size: 9px;
    text-anchor: middle;
    fill: var(--muted);
  }
  .exposed {
    fill: #fff;
  }
  p {
    margin: 0;
  }
  .facing {
    color: var(--seat);
  }
  .facing::first-letter {
    text-transform: uppercase;
  }
  .dice {
    display: flex;
    align-items: center;
    gap: 0.3em;
    height: 2em;
  }
  @media (min-width: 44.01rem) and (orientation: landscape) {
    .roomy {
      grid-template: 'federation map klingon' 1fr / 14em minmax(0, 1fr) 14em;
    }
    .roomy > :global(:first-child) {
      grid-area: map;
    }
    .roomy .federation {
      grid-area: federation;
    }
    .roomy .klingon {
      grid-area: klingon;
    }
    .roomy svg {
      display: block;
    }
    .roomy :is(.facing, .dice) {
      font-size: 1.4em;
    }
  }
</style>
