<!-- A station's display between games. It sells the game, says how to join, and shows who has. -->
<script lang="ts">
  import { EXHIBITION_NOTICE } from '../../server/engine/public/exhibition.ts';
  import type { DisplayNews } from '../../server/hall/public/report.ts';
  import { gamePages } from '../games/list.ts';
  import EventMark, { followEvent } from '../hall/EventMark.svelte';
  import ScoreTable, { followScoreboard } from '../hall/ScoreTable.svelte';
  import SoundButton from '../stage/SoundButton.svelte';
  import { Speaker } from '../stage/speaker.svelte.ts';
  import '../stage/styles.ts';
  import { homeStation } from '../start/quick-start.ts';
  import Crew from './Crew.svelte';
  import { inMinutes } from './guest.ts';
  import HomeControls from './HomeControls.svelte';
  import JoinSteps from './JoinSteps.svelte';
  import SampleQuestion from './SampleQuestion.svelte';
  import Starfield from './Starfield.svelte';

  interface Props {
    station: string;
    news: DisplayNews;
    problem?: string;
    onstart: () => void;
    onshare: (players: number) => void;
  }
  const { station, news, problem, onstart, onshare }: Props = $props();

  const BEST_SHOWN = 3;
  const board = followScoreboard();
  const event = followEvent();
  const pages = $derived(gamePages[news.game]);
  const howTo = $derived(pages?.demos?.howTo());
  const isIdle = $derived(news.phase === 'idle');
  const aboard = $derived(news.seats.filter(({ person }) => person).length);
  const speaker = new Speaker(true);

  $effect(() => void (aboard > 0 && speaker.play('warp')));
</script>

<svelte:head><title>{news.name} · Pegbridge</title></svelte:head>

<Starfield />
<main>
  <header>
    <div class="row spread">
      <p class="where"><bdi>{news.name}</bdi> · {news.title}{news.leftMs ? ` · ${inMinutes(news.leftMs)}` : ''}</p>
      <div class="row controls">
        <EventMark look={event.value} />
        {#if homeStation.read() === station}<HomeControls {station} {news} />{/if}
        <SoundButton {speaker} />
      </div>
    </div>
    <h1 class="lettered">{isIdle ? 'Take the helm' : 'Crew boarding'}</h1>
    {#if problem}
      <p class="problem">{problem}</p>
    {:else if news.exhibition && !news.called}
      <p class="pitch">{EXHIBITION_NOTICE}</p>
    {:else if news.called}
      <p class="pitch">Next to play: <strong><bdi>{news.called}</bdi></strong></p>
    {:else}
      <p class="pitch">{pages?.demos?.pitch ?? pages?.blurb}</p>
    {/if}
  </header>
  <div class="steps"><JoinSteps {station} {news} /></div>
  <div class="crew"><Crew seats={news.seats} /></div>
  <div class="start">
    {#if isIdle}
      <p class="muted">No phone? Pass this screen around:</p>
      {#each news.seats, index}
        <button onclick={() => onshare(index + 1)}>{index + 1} {index === 0 ? 'player' : 'players'}</button>
      {/each}
    {:else}
      <button class="primary" onclick={onstart}>Start the game</button>
    {/if}
  </div>
  <div class="attract">
    {#if howTo}{#await howTo then { default: HowTo }}<div class="how"><HowTo /></div>{/await}{/if}
    {#if pages?.demos?.deck}<SampleQuestion />{/if}
    <section class="best">
      <h2>Best so far</h2>
      {#if board.value?.scores.length}
        <ScoreTable scores={board.value.scores} to={BEST_SHOWN} />
      {:else}
        <p>Nobody has won yet. Be the first name here.</p>
      {/if}
    </section>
  </div>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8em;
    min-height: 100dvh;
    padding: 1em 1.2em;
    font-size: clamp(0.9rem, 1.5vh, 1.8rem);
  }
  header p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .where,
  .attract :global(h2) {
    margin: 0;
    color: var(--accent);
    font: 700 1em var(--font-display);
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  h1 {
    margin: 0;
    color: var(--text);
    font-size: min(4.2em, 9vw);
    line-height: 1.1;
    text-transform: uppercase;
    text-shadow: 0 0 0.6em rgb(111 214 232 / 55%);
  }
  .controls {
    gap: 0.3em;
    font-size: max(0.7em, 0.85rem);
  }
  .pitch {
    font-size: 1.2em;
  }
  strong {
    color: var(--accent);
  }
  .attract {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8em;
  }
  .how {
    display: grid;
    grid-column: 1 / -1;
  }
  .attract > :global(section) {
    padding: 0.6em 0.9em;
    border: 1px solid var(--line);
    border-radius: 0.8em;
    background: var(--surface);
  }
  .best p {
    margin: 0.4em 0 0;
    font-size: 1.2em;
  }
  .best :global(:is(th, td)) {
    padding-block: 0.05em;
    border: 0;
  }
  .start {
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    gap: 0.3em;
  }
  .start p {
    flex-basis: 100%;
    margin: 0;
    font-size: 0.9em;
  }
  .start button {
    flex: 1;
    padding-inline: 0.3em;
    font-size: 0.9em;
    white-space: nowrap;
  }
  .start .primary {
    min-height: 2.6em;
    border-radius: 0.6em;
    font-size: 1.7em;
    font-weight: 800;
  }
  @media (min-width: 44rem) {
    main {
      grid-template:
        'header header' auto
        'crew steps' 1fr
        'start steps' auto
        'attract attract' auto
        / minmax(0, 1fr) 21em;
      font-size: 1.4vh;
    }
    header {
      grid-area: header;
    }
    .steps {
      display: grid;
      grid-area: steps;
    }
    .attract {
      grid-area: attract;
      grid-template-columns: 1fr 1fr;
    }
    .crew {
      display: grid;
      grid-area: crew;
    }
    .start {
      grid-area: start;
    }
  }
  @media (min-width: 44rem) and (orientation: portrait) {
    .crew :global(ul) {
      grid-template-columns: minmax(0, 1fr);
      font-size: 1.4em;
    }
  }
  @media (min-width: 44rem) and (orientation: landscape) {
    main {
      grid-template: 'header steps' auto 'attract steps' 1fr 'crew start' auto / minmax(0, 1fr) 21em;
      column-gap: 1.4em;
      font-size: max(0.8rem, min(1.4vw, 2.25vh));
    }
    .attract {
      grid-template-rows: 1fr auto;
    }
    .how :global(li) {
      align-content: center;
    }
    .how :global(.picture) {
      font-size: 1.25em;
    }
  }
</style>
