<!-- One moment: its picture and its words. It covers the nearest positioned box, and takes no taps. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { titleOf, type Moment, type MomentKind } from '../../server/engine/public/moment.ts';
  import type { LiveTable } from '../shell/live-table.svelte.ts';
  import { colourOf } from './looks.ts';
  import Ship from './Ship.svelte';
  import './styles.ts';

  interface Props {
    table: LiveTable;
    moment: Moment;
    /** Draws a moment that names its `art`, in a square of 18 em that it may spill out of. */
    art?: Snippet<[Moment]>;
  }
  const { table, moment, art }: Props = $props();

  const LABELS: Partial<Record<MomentKind, string>> = {
    contact: 'Sensor contact',
    discovery: 'Discovery',
    attack: 'Red alert',
  };

  const { kind, seat, detail, lost } = $derived(moment);
  const withNames = (title: string): string => titleOf({ title }, (named) => table.name(named));
  const title = $derived(withNames(moment.title));
  // The first player named is lettered in their colour.
  const around = $derived(moment.title.split(`{${seat}}`).map(withNames));
</script>

<div class={['card', kind]} style:--seat={colourOf(seat)}>
  <div class="wash"></div>
  <div class="picture">
    {#if kind === 'prize' || kind === 'strike'}<div class="rays"></div>{/if}
    {#if moment.art && art}{@render art(moment)}
    {:else if seat}<div class="ship"><Ship {seat} thrust={0.8} damage={kind === 'attack' ? 2 : 0} /></div>{/if}
  </div>
  <div class="words lettered">
    {#if LABELS[kind]}<p class="label">{LABELS[kind]}</p>{/if}
    <p class={['title', { long: title.length > 32 || title.length + (detail?.length ?? 0) > 70 }]}>
      {#each around as part, index (index)}{#if index > 0}<bdi>{table.name(seat!)}</bdi>{/if}{part}{/each}
    </p>
    {#if lost}<p class="detail"><s>{lost}</s> down</p>{/if}
    {#if detail}<p class="detail">{detail}</p>{/if}
  </div>
</div>

<style>
  .card {
    --tint: #12306b;
    --light: var(--accent-2);
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    gap: var(--card-gap, 7em);
    padding-inline: var(--card-margin, 5em) 1.5em;
    pointer-events: none;
  }
  .contact {
    --tint: #05493f;
    --light: var(--good);
  }
  .prize,
  .strike {
    --tint: #3a1fa8;
    --light: var(--warning);
  }
  .upset {
    --tint: #4d1487;
    --light: #ecd9ff;
  }
  .attack {
    --light: #fff;
  }
  /* It reaches behind the goal line and the lanes, so that the whole screen takes the colour. */
  .wash {
    position: absolute;
    z-index: -1;
    inset: -4em 0 -16em;
    background: var(--tint);
    opacity: 0.55;
    animation: stage-fade 0.3s;
  }
  .attack .wash {
    background: radial-gradient(ellipse 65% 55% at 50% 38%, #1c0206 25%, #8c0a14 75%, #e0141e);
    opacity: 0.95;
    animation: alarm 0.65s ease-in-out infinite alternate;
  }
  .picture {
    position: relative;
    z-index: -1;
    flex: none;
    width: 18em;
    height: 18em;
    font-size: var(--card-picture, 1em);
  }
  .rays {
    position: absolute;
    inset: -7em;
    border-radius: 50%;
    background: repeating-conic-gradient(#ffd24d 0 9deg, #ff8a3c55 9.3deg 22.2deg, #ffd24d 22.5deg);
    -webkit-mask: radial-gradient(closest-side, #000 35%, #0004 70%, transparent);
    mask: radial-gradient(closest-side, #000 35%, #0004 70%, transparent);
    animation: stage-fade 0.8s;
  }
  .ship {
    --ship: 14em;
    padding: 2em;
    rotate: -20deg;
    animation: stage-pop 0.6s;
  }
  .words {
    display: grid;
    gap: 0.6em;
    justify-items: start;
    min-width: 0;
    overflow-wrap: anywhere;
    animation: stage-rise 0.4s 0.1s backwards;
  }
  p {
    margin: 0;
  }
  .label {
    color: var(--light);
    font-size: 1.5em;
    letter-spacing: 0.25em;
    text-transform: uppercase;
  }
  .attack .label {
    padding: 0.3em 0.6em 0.1em 0.8em;
    background: #fff;
    color: #b00012;
    font-size: 2em;
  }
  .title {
    color: #fff;
    font-size: 4.2em;
    line-height: 1;
    text-wrap: balance;
    text-shadow: 0 0.05em 0 #0009;
  }
  .long {
    font-size: 3.2em;
  }
  bdi {
    color: var(--seat);
  }
  .attack bdi {
    color: inherit;
  }
  .detail {
    color: var(--light);
    font-size: 2em;
    text-shadow: 0 0.05em 0 #0009;
  }
  s {
    position: relative;
    text-decoration: none;
  }
  s::after {
    content: '';
    position: absolute;
    inset: 38% -0.1em auto;
    height: 0.12em;
    background: var(--warning);
    rotate: -5deg;
    transform-origin: 0;
    animation: strike-out 0.3s 0.8s backwards;
  }
  @keyframes alarm {
    from {
      opacity: 0.55;
    }
  }
  @keyframes strike-out {
    from {
      transform: scaleX(0);
    }
  }
</style>
