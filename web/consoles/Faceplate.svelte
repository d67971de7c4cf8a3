<script lang="ts">
  import type { Light } from '../../firmware-protocol/animation.ts';
  import type { Pattern } from '../../firmware-protocol/lamps.ts';
  import { FACEPLATE_LABELS, GREEN_HOLES, holeNames } from '../../server/console/public/holes.ts';
  import type { PanelLabels } from '../../server/engine/public/panel.ts';

  /** Fourteen holes. With `onpeg` each is a button that puts its peg in or takes it out. */
  interface Props {
    lamps: readonly { colour: Light; pattern: Pattern }[];
    pegs: readonly number[];
    labels?: PanelLabels;
    /** Every lamp blinks white, as a board's do for a contact or a fanfare. */
    pulsing?: boolean;
    onpeg?: (hole: number, present: boolean) => void;
  }
  const { lamps, pegs, labels = FACEPLATE_LABELS, pulsing, onpeg }: Props = $props();

  const SIGNS = { steady: '', 'put-in': '+', 'take-out': '−' };
  const ASKS = { steady: '', 'put-in': ', put a peg in', 'take-out': ', take the peg out' };
  const names = $derived(holeNames(labels));
</script>

{#snippet socket(hole: number)}
  {const { colour, pattern } = $derived(lamps[hole]!)}
  {const pegged = $derived(pegs.includes(hole))}
  {const numbered = $derived(hole < GREEN_HOLES && pattern === 'steady' && !pegged)}
  {const label = $derived(`${names[hole]}: ${colour}${ASKS[pattern]}`)}
  {#snippet lamp()}
    <span class={['lamp', colour, pattern, { pegged }]}>
      <span class="sign" data-number={numbered ? hole + 1 : undefined}>{SIGNS[pattern]}</span>
    </span>
  {/snippet}
  {#if onpeg}
    <button class="hole" aria-label={label} aria-pressed={pegged} onclick={() => onpeg(hole, !pegged)}>
      {@render lamp()}
    </button>
  {:else}
    <span class="hole" role="img" aria-label={pegged ? `${label}, peg in` : label}>{@render lamp()}</span>
  {/if}
{/snippet}

<div class={['faceplate', { pulsing }]}>
  <div class="greens">
    {#each { length: GREEN_HOLES }, hole (hole)}{@render socket(hole)}{/each}
  </div>
  <span class="label wide" aria-hidden="true">{labels.greens}</span>
  {#each names.slice(GREEN_HOLES) as name, index (index)}
    <div class="system">
      {@render socket(GREEN_HOLES + index)}
      <span class="label" aria-hidden="true">{name}</span>
    </div>
  {/each}
</div>

<style>
  .faceplate {
    display: grid;
    grid-template-columns: repeat(4, auto);
    padding: 0.3rem;
    border-radius: var(--radius);
    background: var(--bg);
    container-type: inline-size;
    --percent: 1cqi;
  }
  @supports not (width: 1cqi) {
    .faceplate {
      --percent: 0.18rem;
    }
  }
  .greens,
  .wide {
    grid-column: 1 / -1;
  }
  .greens {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
  }
  .system {
    display: grid;
    align-content: start;
    padding-inline: 1px;
  }
  .label {
    color: var(--muted);
    font: 500 clamp(0.6rem, 3.8 * var(--percent), 1.1rem) / 1.2 var(--font-display);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .wide {
    margin-bottom: 0.15rem;
    padding-bottom: 0.2rem;
    border-bottom: 1px solid var(--line);
  }
  .faceplate .hole {
    --size: clamp(1.7rem, 10 * var(--percent), 3.4rem);
    display: grid;
    place-items: center;
    min-width: 0;
    min-height: calc(var(--size) * 1.3);
    padding: 0;
    border: 0;
    background: none;
  }
  .lamp {
    position: relative;
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border: 2px solid var(--light, var(--edge));
    border-radius: 50%;
    font: 800 calc(var(--size) * 0.62) / 1 var(--font);
  }
  .green {
    --light: #2fe06f;
  }
  .blue {
    --light: #3d9bff;
  }
  .red {
    --light: #ff4d45;
  }
  .white {
    --light: #fff;
  }
  .lamp:not(.off)::before,
  .pegged::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: 50%;
  }
  .lamp:not(.off)::before {
    background: var(--light);
    box-shadow: 0 0 calc(var(--size) * 0.4) var(--light);
  }
  .pegged::after {
    inset: 20%;
    border: 2px solid #05070c;
    background: radial-gradient(circle at 35% 30%, #fff, #9aa7bf 75%);
  }
  .sign {
    z-index: 1;
    text-shadow: 0 0 3px #000;
  }
  .sign[data-number]::after {
    content: attr(data-number);
    display: block;
    color: #05070c;
    font-size: 0.65em;
    font-weight: 600;
    text-shadow: none;
  }
  .off .sign[data-number]::after {
    color: var(--edge);
  }
  .pegged .sign {
    color: #05070c;
    text-shadow: none;
  }
  /* The board's own timings. Where motion is turned off, the dimmed light and the sign still tell them apart. */
  .put-in::before {
    opacity: 0.45;
    animation: put-in 1s step-end infinite;
  }
  .take-out::before {
    opacity: 0.45;
    animation: take-out 1.5s step-end infinite;
  }
  .pulsing .lamp {
    box-shadow: 0 0 0 2px #fff;
    animation: pulse 0.5s ease-out infinite;
  }
  @keyframes pulse {
    to {
      box-shadow: 0 0 0 calc(var(--size) * 0.3) #fff0;
    }
  }
  @keyframes put-in {
    0% {
      opacity: 1;
    }
    50%,
    100% {
      opacity: 0.2;
    }
  }
  @keyframes take-out {
    0%,
    23% {
      opacity: 1;
    }
    10%,
    33%,
    100% {
      opacity: 0.1;
    }
  }
</style>
