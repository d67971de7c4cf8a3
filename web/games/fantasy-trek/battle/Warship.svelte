<!-- One ship in a battle, drawn about the middle of its craft: its hull, its die, and what it spent that on. -->
<script lang="ts" module>
  import type { VolleyRow } from '../../../../server/games/fantasy-trek/public/battle.ts';
  import type { Ship as AnyShip } from '../../../../server/games/fantasy-trek/public/ships.ts';

  export type Fighter = AnyShip & Partial<VolleyRow>;
</script>

<script lang="ts">
  import { pointsOf } from '../../../../server/games/fantasy-trek/public/battle.ts';
  import { CLASSES, hullLeft, isStation, shipName } from '../../../../server/games/fantasy-trek/public/ships.ts';
  import Ship from '../../../stage/Ship.svelte';
  import Blast from '../art/Blast.svelte';
  import Die from '../art/Die.svelte';
  import Token from '../art/Token.svelte';
  import type { Look } from './formation.ts';

  interface Props {
    ship: Fighter;
    look: Look;
    /** The volley that is landing now, if one is. */
    volley?: object;
    targeted: boolean;
  }
  const { ship, look, volley, targeted }: Props = $props();

  const FIRES = 3;

  const { side, capacity, damage, roll, offence, defence, board, hit, status } = $derived(ship);
  const hull = $derived(hullLeft(ship));
  const shape = $derived(isStation(ship) || ship.class === 'DS' ? 'station' : ship.class === 'FR' && 'freighter');
  const size = $derived(Math.min(1.1, 0.62 + CLASSES[ship.class].multiplier / 30));
</script>

<div class={['warship lettered', look, side, status, { volley }]}>
  <div class="craft">
    <div class="hull" style:scale={shape ? 0.9 : size}>
      {#if shape}<svg viewBox="-12 -12 24 24" aria-hidden="true"><Token {shape} /></svg>
      {:else}<Ship seat={side} thrust={0} shielded={!!defence} damage={Math.ceil((FIRES * damage) / capacity)} />{/if}
    </div>
    {#key volley}
      {#if volley && status === 'destroyed'}<Blast />{:else if volley && targeted && !hit}<i></i>{/if}
      {#if hit}<b class="hit">−{hit}</b>{/if}
    {/key}
  </div>
  <div class="facts">
    <span class="name truncate">{shipName(ship)}</span>
    <span class="bar">
      <span style:scale="{hull / capacity} 1"></span>
      <small>{hull > 0 ? `Hull ${hull}` : status}</small>
    </span>
    <span class="spent">
      {#key roll}{#if roll}<Die face={roll} />{/if}{/key}
      {#if offence !== undefined}
        <span><em>{board ? 'Boards' : `Fire ${offence}`}</em><br />Shield {defence}</span>
      {:else if roll}<span>{pointsOf(ship)} points</span>{/if}
    </span>
  </div>
  {#if look === 'bare'}<span class="number" aria-hidden="true">{ship.id.replace(/\D+/, '')}</span>{/if}
</div>

<style>
  .warship {
    --ship: 4.2em;
    line-height: 1;
  }
  .craft,
  .facts,
  .number,
  .hit,
  i {
    position: absolute;
  }
  .craft {
    inset: -2.1em auto auto -2.1em;
    width: 4.2em;
    height: 4.2em;
  }
  .klingon .hull {
    rotate: 180deg;
  }
  .destroyed .hull {
    opacity: 0.25;
    transition: opacity 0.4s 0.6s;
  }
  i {
    inset: -0.2em;
    border: 0.2em solid #c8f6ff;
    border-radius: 50%;
    background: #6fd6e844;
    animation: stage-pop 0.4s 0.35s backwards;
  }
  .hit {
    z-index: 1;
    top: 0.55em;
    left: 50%;
    padding: 0.2em 0.25em 0.05em;
    border-radius: 0.25em;
    background: #b00012;
    color: #fff;
    font-size: 1.6em;
    white-space: nowrap;
    translate: -50%;
    animation: stage-pop 0.4s 0.45s backwards;
  }
  .facts {
    top: -2.2em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15em;
    width: 8.4em;
    white-space: nowrap;
  }
  .wide.federation .facts {
    right: 2.5em;
  }
  .wide.klingon .facts {
    left: 2.5em;
  }
  .tall .facts {
    top: 2.4em;
    left: -4.2em;
  }
  .name {
    color: var(--seat);
    line-height: 1.15;
  }
  .bar {
    position: relative;
    height: 1.15em;
    overflow: hidden;
    border-radius: 0.2em;
    background: #2a1520;
  }
  .bar > * {
    position: absolute;
    inset: 0;
  }
  .bar span {
    background: #17753f;
    transform-origin: 0;
    transition: scale 0.5s 0.45s;
  }
  small {
    padding: 0.15em 0.35em;
    font-size: 0.95em;
    text-transform: capitalize;
  }
  .spent {
    display: flex;
    align-items: center;
    gap: 0.4em;
    height: 2.1em;
  }
  em {
    color: var(--accent);
    font-style: normal;
  }

  /* With many ships there is room for the bar and the die alone. The words stay for a screen reader. */
  .bare {
    --die: 1.4em;
  }
  .bare .facts {
    top: 2.1em;
    left: -2em;
    width: 4em;
  }
  .bare .bar {
    height: 0.45em;
  }
  .bare .bar span {
    background: var(--good);
  }
  .bare :is(.name, small, .spent > span) {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .bare .spent {
    position: absolute;
    top: -2em;
    right: -0.3em;
  }
  .bare.volley .spent {
    visibility: hidden;
  }
  .number {
    top: 1.3em;
    left: -2.3em;
    font-size: 0.85em;
  }
</style>
