<!-- What every big screen shows once the day is closed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Ship from '../stage/Ship.svelte';
  import Stars from '../stage/Stars.svelte';
  import '../stage/styles.ts';
  import { counted } from '../../server/common/public/words.ts';
  import { minutesAndSeconds } from '../shell/time.ts';
  import { dayInWords } from './day.ts';
  import EventMark, { followEvent } from './EventMark.svelte';
  import { followScoreboard, placeAmong } from './ScoreTable.svelte';

  const { children }: { children?: Snippet } = $props();

  const STEPS = ['yellow', 'blue', 'red'];
  const event = followEvent();
  const board = followScoreboard();
  const day = $derived(board.value?.day);
  const winners = $derived(day?.winners ?? []);
</script>

<main class="stage">
  <Stars />
  <div class="words">
    <EventMark look={event.value} />
    <h1 class="lettered">Thank you for playing</h1>
    {#if winners.length > 0}
      <h2 class="lettered">
        {board.value?.stage === 'closed' ? 'Today’s winners' : 'In the lead, as the last games finish'}
      </h2>
      <ol class="unmarked">
        {#each winners.slice(0, STEPS.length) as score, index (index)}
          {const place = $derived(placeAmong(winners, score))}
          <li data-seat={STEPS[index]} style:--place={place} style:order={index === 1 ? -1 : 0}>
            <div class="craft"><Ship seat={STEPS[index]!} thrust={0.25} /></div>
            <bdi class="lettered">{score.name}{score.namesake ? ` (${score.namesake})` : ''}</bdi>
            <div class="step lettered">
              <b>{place}</b>
              {counted(score.wins, 'win')}
              {#if score.fastestWinMs !== null}<small>Fastest {minutesAndSeconds(score.fastestWinMs)}</small>{/if}
            </div>
          </li>
        {/each}
      </ol>
    {/if}
    {#if day?.games}<p>{dayInWords(day)}</p>{/if}
    <p class="muted">
      <small>No more games start until the host opens the doors, under Hall. {@render children?.()}</small>
    </p>
  </div>
</main>

<style>
  main {
    justify-content: center;
    min-height: 100dvh;
    padding: 1em;
  }
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.6em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  h1 {
    margin: 0;
    color: var(--text);
    font-size: min(3.6em, 11vw);
  }
  h2 {
    color: var(--accent);
    font-size: 1.3em;
  }
  ol {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.4em;
    width: 100%;
  }
  li {
    flex: 0 1 14em;
    min-width: 0;
    animation: stage-rise 0.6s calc(1.4s - var(--place) * 0.35s) backwards;
  }
  .craft {
    --ship: calc(5.4em - var(--place) * 0.7em);
    width: fit-content;
    margin: 0 auto 1em;
    rotate: -90deg;
  }
  bdi {
    display: block;
    max-height: 2.4em;
    overflow: hidden;
    color: var(--seat);
    font-size: min(1.8em, 5vw);
  }
  .step {
    display: grid;
    align-content: start;
    min-height: calc(10.5em - var(--place) * 1.6em);
    padding: 0.5em 0.2em;
    border-radius: 0.5em 0.5em 0 0;
    background: var(--seat);
    color: var(--on-accent);
  }
  b {
    font-size: 2.2em;
    line-height: 1.1;
  }
</style>
