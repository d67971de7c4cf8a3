<!-- The end of any game: who won, a podium with an award each, and the game's own replay. A player's page is about them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { listed } from '../../server/common/public/words.ts';
  import { TABLE } from '../../server/engine/public/seat.ts';
  import EventMark, { followEvent } from '../hall/EventMark.svelte';
  import type { LiveTable } from '../shell/live-table.svelte.ts';
  import type { Finisher } from './awards.ts';
  import { colourOf } from './looks.ts';
  import { scattered } from './scatter.ts';
  import Ship from './Ship.svelte';
  import Stars from './Stars.svelte';
  import './styles.ts';

  interface Props {
    table: LiveTable;
    finishers: Finisher[];
    /** How the game ended, in a sentence. */
    how: string;
    /** The headline of a game that nobody won. */
    undecided?: string;
    /** The headline of a game that everybody wins or loses together. Nobody is then placed. */
    team?: string;
    /** The replay. */
    children?: Snippet;
  }
  const { table, finishers, how, undecided = 'Game over', team, children }: Props = $props();

  const PODIUM_SIZE = 4;
  const ORDINALS = ['1st', '2nd', '3rd'];
  const CONFETTI = scattered('confetti', 28, (next, index) => ({
    left: `${next() * 100}%`,
    delay: `${next() * 4}s`,
    colour: colourOf(`seat${index + 1}`),
  }));
  const ordinal = (place: number): string => ORDINALS[place - 1] ?? `${place}th`;

  const event = followEvent();
  const winners = $derived(table.status.result?.winners ?? []);
  const own = $derived(finishers.find(({ seat }) => seat === table.seat));
  const won = $derived(winners.includes(table.seat));
  const verdict = $derived(
    winners.length === 0
      ? undecided
      : `${listed(winners.map((seat) => table.name(seat)))} ${winners.length > 1 ? 'win' : 'wins'}`,
  );
  const podium = $derived(team ? finishers : finishers.toSorted((a, b) => a.place - b.place).slice(0, PODIUM_SIZE));
</script>

<div
  class={['stage ending', { fills: table.seat === TABLE, own, won, team }]}
  style:--seat={colourOf(own?.seat ?? winners[0])}
>
  {#if !own}<Stars />{/if}
  {#if own ? won : winners.length > 0}
    <div class="confetti" aria-hidden="true">
      {#each CONFETTI as { left, delay, colour } (left)}
        <i style:left style:animation-delay={delay} style:background={colour}></i>
      {/each}
    </div>
  {/if}
  <div class="stack results">
    <div class="verdict">
      <EventMark look={event.value} />
      {#if own}<div class="hero"><Ship seat={own.seat} thrust={won ? 1 : 0} /></div>{/if}
      <h2 class={['lettered', !own && !team && { long: verdict.length > 14, longest: verdict.length > 20 }]}>
        {team ?? (won ? 'You win!' : own && winners.length > 0 ? `You came ${ordinal(own.place)}` : verdict)}
      </h2>
      <p class="how">{how}</p>
      {#if own?.award}<p class="medal"><b class="lettered">★ {own.award.title}</b> {own.award.why}</p>{/if}
    </div>
    <ol class="unmarked podium" aria-label="Podium">
      {#each podium as { seat, place, summary, award }, index (seat)}
        <li
          style:--seat={colourOf(seat)}
          style:--place={winners.length > 0 ? place : 3}
          style:order={!team && index === 1 && podium.length > 2 ? -1 : 0}
        >
          <div class="craft"><Ship {seat} thrust={winners.includes(seat) ? 0.25 : 0} /></div>
          <bdi class="name lettered truncate">{table.name(seat)}</bdi>
          <div class="step lettered">
            {#if winners.length > 0 && !team}<b>{ordinal(place)}</b>{/if}
            {summary}
          </div>
          {#if award}<p class="award"><b class="lettered">{award.title}</b> {award.why}</p>{/if}
        </li>
      {/each}
    </ol>
  </div>
  {@render children?.()}
</div>

<style>
  .ending {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    align-items: center;
    gap: 1.5em 2em;
    padding: 1em 1.5em;
  }
  .results {
    gap: 1em;
  }
  .verdict {
    display: grid;
    justify-items: center;
    gap: 0.4em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  h2 {
    color: var(--seat);
    font-size: min(5em, 12vw);
    line-height: 1;
    animation: stage-pop 0.6s;
  }
  .long {
    font-size: min(3em, 9vw);
  }
  .longest {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    font-size: min(2em, 9vw);
  }
  /* The headline gives up the room that the event's name takes, so that the podium stays on the screen. */
  .fills .verdict > :global(.event) {
    font-size: 0.9em;
  }
  .fills :global(.event + h2:not(.long)) {
    font-size: min(3.2em, 12vw);
  }
  .how {
    font-size: 1.1em;
    font-weight: 600;
  }
  .own .verdict {
    padding: 1em;
    border-radius: 1em;
    background: var(--surface);
  }
  .own h2 {
    font-size: min(3.4em, 11vw);
  }
  .won .verdict {
    background: var(--seat);
    color: var(--on-accent);
  }
  .won h2 {
    color: inherit;
    font-size: min(5em, 16vw);
  }
  .hero {
    --ship: 3.5em;
    rotate: -45deg;
  }
  .won .hero {
    --ship: 5.5em;
    padding: 1em;
    overflow: hidden;
    border-radius: 50%;
    background: var(--bg);
  }
  .medal {
    padding: 0.5em 1em;
    border-radius: 0.6em;
    background: var(--bg);
    color: var(--text);
  }
  .medal b,
  .award b {
    display: block;
    color: var(--warning);
    font-size: 1.25em;
  }
  .podium {
    display: flex;
    justify-content: center;
    gap: 0.4em;
    text-align: center;
  }
  li {
    display: grid;
    flex: 0 1 11em;
    grid-template: 1fr auto auto 4.2em / minmax(0, 1fr);
    align-items: end;
    min-width: 0;
    animation: stage-rise 0.6s calc(1.4s - var(--place) * 0.35s) backwards;
  }
  .craft {
    --ship: calc(6.2em - var(--place) * 0.8em);
    justify-self: center;
    margin-bottom: 0.9em;
    rotate: -90deg;
  }
  .name {
    color: var(--seat);
    font-size: 1.7em;
  }
  .step {
    display: grid;
    align-content: start;
    min-height: calc(9.4em - var(--place) * 1.7em);
    padding: 0.5em 0.2em 0.2em;
    border-radius: 0.5em 0.5em 0 0;
    background: var(--seat);
    box-shadow: inset 0 0.25em #fff7;
    color: var(--on-accent);
  }
  .step b {
    font-size: 2.2em;
    line-height: 1.1;
  }
  .award {
    align-self: stretch;
    padding: 0.6em 0.3em 0;
    border-radius: 0 0 0.5em 0.5em;
    background: #16203c;
    font-size: 0.85em;
  }
  .team h2 {
    font-size: min(4.4em, 11vw);
  }
  .team .podium {
    flex-wrap: wrap;
  }
  .team li {
    flex: 1 1 6.5em;
    max-width: 11em;
  }
  .team .step {
    align-content: center;
    font-size: 1.5em;
    min-height: 3em;
  }
  .confetti {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .confetti i {
    position: absolute;
    z-index: 1;
    top: -1em;
    width: 0.4em;
    height: 0.7em;
    animation: fall 4s linear 3;
  }
  @keyframes fall {
    to {
      transform: translate(3em, 105vh) rotate(900deg);
    }
  }
  @media (max-width: 44rem) {
    .ending {
      padding: 0.7em;
    }
    .podium {
      font-size: 0.85em;
    }
    li {
      grid-template-rows: 1fr auto auto 5em;
    }
    .name {
      font-size: 1.4em;
    }
  }
  @media (min-width: 44.01rem) and (orientation: landscape) {
    .ending {
      grid-auto-flow: column;
      grid-template-columns: minmax(0, 1.35fr);
    }
  }
</style>
