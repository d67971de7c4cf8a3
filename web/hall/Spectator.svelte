<!-- For a projector or a stream: exhibition games as they are played, and replays of the hall's finished games. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { clamp } from '../../server/common/public/numbers.ts';
  import { gamePages } from '../games/list.ts';
  import NoSeat from '../play/NoSeat.svelte';
  import { keptWithPage } from '../shell/kept.ts';
  import { Polled } from '../shell/polled.svelte.ts';
  import { tickingNow } from '../shell/time.ts';
  import Stars from '../stage/Stars.svelte';
  import '../stage/styles.ts';
  import EventMark, { followEvent } from './EventMark.svelte';
  import PlainSpectacle from './PlainSpectacle.svelte';
  import { Programme, REPLAY_MS } from './programme.ts';
  import { followScoreboard } from './ScoreTable.svelte';
  import Winners from './Winners.svelte';

  const BEST_SHOWN = 3;

  // The address bar may be on a stream, so the key leaves it.
  const keptKey = keptWithPage<string>('spectator-key');
  if (location.hash) keptKey.keep(location.hash.slice(1));
  history.replaceState(history.state, '', location.pathname);

  const programme = new Programme(keptKey.read() ?? '');
  const onShow = new Polled(() => programme.next(), 1000);
  const board = followScoreboard();
  const event = followEvent();
  const spectacle = $derived(onShow.value?.spectacle);
  const game = $derived(spectacle?.game ?? '');
  const scene = $derived(gamePages[game]?.spectacle?.() ?? { default: PlainSpectacle });
  const best = $derived(board.value?.scores.filter(({ wins }) => wins > 0).slice(0, BEST_SHOWN) ?? []);
  const share = $derived(
    !onShow.value || spectacle!.live || prefersReducedMotion.current
      ? 1
      : clamp((tickingNow() - onShow.value.since) / REPLAY_MS, 0, 1),
  );

  function fillScreen(): void {
    document.documentElement.requestFullscreen?.().catch(() => {});
    navigator.wakeLock?.request().catch(() => {});
  }
</script>

<svelte:head><title>Spectators · Pegbridge</title></svelte:head>

{#if onShow.problem}
  <NoSeat why="This link does not work. The host finds the spectators’ link under Hall, “Set up stations”." />
{:else if board.value?.stage === 'closed' && !spectacle?.live}
  <Winners />
{:else}
  <main class="stage">
    <Stars />
    <header class="row lettered">
      <h1>
        {#if spectacle}
          <span class={{ live: spectacle.live }}>{spectacle.live ? 'Live' : 'Replay'}</span>
          <bdi>{spectacle.place}</bdi>
          {#if spectacle.place !== spectacle.title}· {spectacle.title}{/if}
        {:else}Spectators{/if}
      </h1>
      <button class="quiet" onclick={fillScreen}>Full screen</button>
      <EventMark look={event.value} />
    </header>
    {#if spectacle}
      {#key spectacle.table}
        {#await scene then { default: Scene }}<Scene spectacle={spectacle as never} {share} />{/await}
      {/key}
    {:else}
      <p class="waiting lettered">Each game is replayed here when it ends, with nothing hidden.</p>
    {/if}
    <div class="bar" style:transform="scaleX({spectacle && !spectacle.live ? share : 0})"></div>
    <footer class="row lettered">
      {#if spectacle?.live}
        This is an exhibition game. Please keep what you see from the players.
      {:else if best.length > 0}
        <b>Best so far</b>
        {#each best as { name }, index (index)}<bdi>{name}</bdi>{/each}
      {/if}
    </footer>
  </main>
{/if}

<style>
  main {
    gap: 0.5em;
    min-height: 100dvh;
    padding: 0.7em 1.5em;
  }
  header,
  footer {
    gap: 0.3em 1em;
    min-height: 1.2em;
    overflow-wrap: anywhere;
  }
  h1 {
    flex: 1 1 12em;
    color: var(--text);
    font: inherit;
    font-size: 1.4em;
  }
  h1 span {
    margin-right: 0.4em;
    padding: 0.25em 0.5em 0.1em;
    border-radius: 0.25em;
    background: var(--accent);
    color: var(--on-accent);
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  h1 .live {
    background: var(--danger);
  }
  button {
    font-size: 0.875rem;
  }
  :global(:fullscreen) button {
    display: none;
  }
  .waiting {
    flex: 1;
    align-content: center;
    font-size: 2.4em;
    text-align: center;
  }
  .bar {
    height: 0.2em;
    margin-top: auto;
    background: var(--accent);
    transform-origin: 0;
    transition: transform 0.25s linear;
  }
  b {
    color: var(--accent);
    letter-spacing: 0.15em;
    text-transform: uppercase;
  }
</style>
