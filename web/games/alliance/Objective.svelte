<!-- How far the mission has got. It takes its size from the text around it. -->
<script lang="ts">
  import { LARGE_ASTEROIDS } from '../../../server/games/alliance/public/mat.ts';
  import type { Token } from '../../../server/games/alliance/public/view.ts';
  import type { MissionTable } from './reporter.ts';
  import Rock from './Rock.svelte';

  const { table }: { table: MissionTable } = $props();

  const { board, round, ships } = $derived(table.view);

  function whereIs(token: Token | undefined): string {
    if (!token) return 'Still hidden';
    if (token.status === 'revealed') return `Found at ${token.slot}`;
    if (token.status === 'carried') return `With ${table.name(token.ship!)}`;
    return token.status === 'delivered' ? 'Home' : 'Lost';
  }
</script>

{#snippet rocks(done: number, needed: number, size: string)}
  <div class={['tally', size]}>
    <p class={{ good: done >= needed }}><b class="lettered">{done} of {needed}</b> {size} asteroids broken</p>
    <span aria-hidden="true">
      {#each { length: needed }, index}
        <svg viewBox="-11 -11 22 22">
          <g opacity={index < done ? 0.25 : 1}><Rock seed="{size}{index}" /></g>
          {#if index < done}<path d="M-6 0-2 5 7-6" fill="none" stroke="var(--good)" stroke-width="3" />{/if}
        </svg>
      {/each}
    </span>
  </div>
{/snippet}

<section class="stack" aria-label="Objective">
  {#if board.mission === 'strange-tides'}
    {@render rocks(board.destroyed.large, LARGE_ASTEROIDS.length, 'large')}
    {@render rocks(board.destroyed.small, board.smallNeeded, 'small')}
    {#if board.asteroids.length > 0}
      <ul class="unmarked headings" aria-label="Asteroids on the mat">
        {#each board.asteroids as { id, heading } (id)}
          <li><i aria-hidden="true" style:rotate="{heading * 30}deg">↑</i> <b>{id}</b> {heading} o’clock</li>
        {/each}
      </ul>
    {/if}
    {#each board.interlopers.filter((course) => course.round >= round) as course (course.id)}
      <p class="problem">
        {course.round > round ? `Secret: in round ${course.round},` : 'This round'}
        {ships.find(({ id }) => id === course.id)!.name} enters at bearing {course.bearing}, steering for {course.goal}.
      </p>
    {/each}
  {:else}
    {const count = $derived((status: string) => board.tokens.filter((token) => token.status === status).length)}
    <p class={{ good: count('delivered') >= board.needed }}>
      <b class="lettered">{count('delivered')} of {board.needed}</b> home, and {count('carried')} aboard. These numbers hold
      data:
    </p>
    <ul class={['unmarked tiles tokens', { many: board.useful.length > 6 }]} aria-label="Useful numbers">
      {#each board.useful as number (number)}
        {const token = $derived(board.tokens.find((other) => other.number === number && other.status !== 'hidden'))}
        <li class={token?.status}>
          <span class="lettered">{number}</span> <bdi class="truncate">{whereIs(token)}</bdi>
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    gap: 0.45em;
  }
  p {
    margin: 0;
  }
  p b {
    font-size: 1.5em;
  }
  .tally,
  .tally span,
  .headings {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  .tally p {
    flex: 0 1 18.5em;
  }
  svg {
    width: 2.5em;
  }
  .small svg {
    width: 1.3em;
  }
  .headings {
    gap: 0.25em;
    font-size: 0.8em;
  }
  .headings li {
    padding: 0.1em 0.45em;
    border-radius: 0.5em;
    background: var(--raised);
  }
  i {
    display: inline-block;
    color: var(--accent);
    font-style: normal;
  }
  .tokens {
    --column: 9em;
    gap: 0.5em;
  }
  .many {
    font-size: 0.85em;
  }
  .tokens li {
    display: flex;
    align-items: center;
    gap: 0.4em;
    color: var(--muted);
  }
  .tokens span {
    flex: none;
    width: 1.7em;
    border: 0.08em dashed;
    border-radius: 50%;
    font-size: 1.3em;
    line-height: 1.55;
    text-align: center;
  }
  .tokens :is(.revealed, .carried, .delivered) {
    color: var(--good);
  }
  :is(.carried, .delivered) span {
    border-color: transparent;
    background: var(--good);
    color: var(--on-accent);
  }
  .tokens .lost {
    color: var(--danger);
  }
</style>
