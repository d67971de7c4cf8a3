<!-- A question for the room. The chosen answer locks, waits, and turns green or red beside the right one. -->
<script lang="ts">
  import type { SeatId } from '../../server/engine/public/seat.ts';
  import { letterOf, lookOf, shareOf } from '../audience/Choices.svelte';
  import { colourOf } from './looks.ts';
  import Ship from './Ship.svelte';

  interface Props {
    text?: string;
    choices?: string[];
    /** The choice of the player whose question it is. Choices count from 0. */
    locked?: number;
    /** These three are given only at the reveal. */
    right?: number;
    picks?: Partial<Record<SeatId, number>>;
    /** The audience's votes for each choice. */
    votes?: number[];
  }
  const { text = '', choices = [], locked, right, picks = {}, votes }: Props = $props();

  const longest = $derived(Math.max(0, ...choices.map(({ length }) => length)));
  /** Long words are set smaller, so that they take about the same room. */
  const sizeFor = (length: number, fits: number, largest: number): string =>
    `max(0.875rem, ${largest * Math.min(1, Math.sqrt(fits / (length || 1)))}em)`;
</script>

{#if text}<p class="text" style:font-size={sizeFor(text.length, text.length > 70 ? 56 : 70, 1.85)}>{text}</p>{/if}
{#if choices.length > 0}
  <ol class="unmarked columns" aria-label="Choices">
    {#each choices as words, index (index)}
      {const look = $derived(lookOf(index, locked, right))}
      {const share = $derived(shareOf(index, votes))}
      <li class={look}>
        <b class="lettered">{look === 'right' ? '✓' : look === 'wrong' ? '✕' : letterOf(index)}</b>
        <span class="words" style:font-size={sizeFor(longest, 22, 1.4)}>{words}</span>
        <span class="pickers">
          {#each Object.keys(picks).filter((seat) => picks[seat] === index) as seat (seat)}
            <span style:--seat={colourOf(seat)}><Ship {seat} thrust={0} /></span>
          {/each}
        </span>
        {#if share !== undefined}
          <span class="share lettered">{share}%<small>of room</small></span>
          <span class="bar" style:width="{share}%"></span>
        {/if}
      </li>
    {/each}
  </ol>
{/if}

<style>
  .text {
    font-weight: 700;
    line-height: 1.18;
    overflow-wrap: anywhere;
  }
  ol {
    --column: max(14em, 40%);
    gap: 0.6em;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: 3.4em;
    padding: 0.3em 0.6em;
    border: 0.1em solid #3b5088;
    border-radius: 0.6em;
    background: #152046;
    font-weight: 700;
  }
  b {
    flex: none;
    width: 1.1em;
    color: var(--accent);
    font-size: 1.6em;
    text-align: center;
  }
  .words {
    flex: 1;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .passed {
    border-color: transparent;
    background: #0d142c;
    color: var(--muted);
  }
  .locked,
  .right,
  .wrong {
    border-color: #fff;
    background: #fff;
    color: var(--on-accent);
  }
  :is(.locked, .right, .wrong, .passed) b {
    color: inherit;
  }
  .right {
    background: #3fe587;
    animation: swell 0.45s;
  }
  .wrong {
    background: #c8182c;
    color: #fff;
    animation: shake 0.4s;
  }
  .pickers {
    --ship: 1.45em;
    position: absolute;
    top: -0.85em;
    right: 4em;
    display: flex;
  }
  .pickers span {
    margin-left: 0.1em;
    padding: 0.12em;
    border: 0.1em solid var(--seat);
    border-radius: 50%;
    background: var(--bg);
    animation: stage-pop 0.4s;
  }
  .share {
    display: grid;
    font-size: 1.1em;
    line-height: 1;
    text-align: right;
  }
  small {
    font-size: 0.55em;
  }
  .bar {
    position: absolute;
    bottom: 0;
    left: 0;
    height: 0.3em;
    border-radius: 0.3em;
    background: currentColor;
  }
  @keyframes swell {
    40% {
      transform: scale(1.07);
    }
  }
  @keyframes shake {
    25% {
      transform: translateX(-0.4em);
    }
    70% {
      transform: translateX(0.4em);
    }
  }
</style>
