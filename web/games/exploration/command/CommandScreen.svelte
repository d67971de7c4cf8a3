<script lang="ts">
  import { untrack } from 'svelte';
  import type { Cell } from '../../../../server/games/exploration/public/board.ts';
  import { nameOf, type Captain } from '../../../../server/games/exploration/public/ship.ts';
  import Consoles from '../../../consoles/Consoles.svelte';
  import Log from '../../../shell/Log.svelte';
  import Chart from '../chart/Chart.svelte';
  import { refereeScene, tokenAt } from '../chart/scene.ts';
  import type { Game } from '../game.svelte.ts';
  import { latestNews } from '../news.ts';
  import { Remembered } from '../remembered.svelte.ts';
  import Clocks from '../steps/Clocks.svelte';
  import Decision from '../steps/Decision.svelte';
  import News from '../steps/News.svelte';
  import { downOf, Plotter, shipPlotter } from '../steps/plotter.svelte.ts';
  import BorgStep from './BorgStep.svelte';
  import CaptainTools from './CaptainTools.svelte';
  import PlanetGrid from './PlanetGrid.svelte';
  import QStep from './QStep.svelte';
  import SecretCover from './SecretCover.svelte';
  import Secrets from './Secrets.svelte';

  const { game }: { game: Game } = $props();

  // The screen may be in a Captain's hands when the page loads again, so the cover is remembered.
  const coveredFor = untrack(() => new Remembered<Captain | null>(`cover.${game.id}`, null));

  const { view, board, entries } = $derived(game);
  const { step, turn, desk, borg, borgSpeed } = $derived(view);
  const at = $derived(view.ships?.[turn]?.at);
  const down = $derived(downOf(view, turn));
  let proposedQ = $derived(desk?.suggestedQ);

  const plotter = $derived.by(() => {
    if (step === 'course' && at) return shipPlotter(board, turn, board.cell(at), down);
    if (step !== 'borg' || !borg) return undefined;
    const [moves, speed] = [desk?.borgMoves, borgSpeed];
    return new Plotter(board, 'borg', board.cell(borg), (heading) => {
      const top = moves?.find((move) => move.heading === heading)?.topSpeed ?? 0;
      return !speed ? top : top >= speed ? speed : 0;
    });
  });
  const known = $derived(refereeScene(board, view, entries, turn));
  const scene = $derived(
    step === 'q' ? { ...known, tokens: [...known.tokens, ...tokenAt(board, 'q', proposedQ)] } : known,
  );

  function pick(cell: Cell): void {
    if (step === 'q') proposedQ = board.name(cell);
    plotter?.aimAt(cell);
    if (plotter && borgSpeed) plotter.warp = borgSpeed;
  }
</script>

{#if coveredFor.value}
  <SecretCover table={game.table} captain={coveredFor.value} onclose={() => (coveredFor.value = null)} />
{:else}
  <div class="page wide stack command">
    <section class="panel stack now" data-seat={step === 'borg' || step === 'q' ? undefined : turn} aria-label="Now">
      <div class="row spread">
        <h2 class="caption">
          {step === 'borg'
            ? 'The Borg’s move'
            : step === 'q'
              ? 'The Q cell'
              : `${nameOf(turn)} Captain${at ? ` at ${at}` : ''}`}
        </h2>
        <Clocks {game} />
      </div>
      <div class="aloud" role="group" aria-label="Read aloud">
        <News
          entries={latestNews(entries)
            .filter((entry) => !entry.secret)
            .slice(-4)}
        />
        {#if !view.question?.text}<p class="prompt">{view.prompt}</p>{/if}
      </div>
      {#if view.lesson}<p class="notice">{view.lesson}</p>{/if}
      {#if step === 'q'}
        <QStep {game} proposed={proposedQ} />
      {:else if step === 'borg' && plotter}
        <BorgStep {game} {plotter} />
      {:else}
        <Decision {game} {plotter} />
      {/if}
    </section>
    <section class="map" aria-label="Chart">
      <Chart
        {board}
        {scene}
        label="The whole chart"
        plan={plotter?.plan}
        follow={plotter?.from ?? (at ? board.cell(at) : undefined)}
        onpick={pick}
      />
      <Secrets {game} onshow={(captain) => (coveredFor.value = captain)} />
    </section>
    <div class="consoles" style:--count={view.captains.length}><Consoles table={game.table} /></div>
    <div class="columns desk" style:--column="20rem">
      <PlanetGrid {view} />
      <Log entries={game.table.log} />
      <CaptainTools {game} />
    </div>
  </div>
{/if}

<style>
  .command {
    --chart-height: max(18rem, 100dvh - 11.5rem);
    padding-top: 0.6rem;
  }
  .now {
    gap: 0.6rem;
  }
  .aloud {
    padding-left: 1.6rem;
    font-size: 1.12em;
    line-height: 1.35;
    position: relative;
  }
  .aloud::before {
    content: '“' / '';
    position: absolute;
    top: -0.2rem;
    left: 0;
    color: var(--accent);
    font: 2.6rem/1 serif;
  }
  .prompt {
    margin: 0;
    font-weight: 700;
  }
  .desk {
    align-items: start;
  }
  @media (min-width: 60rem) {
    .command {
      --helm-key: clamp(var(--touch), 9.5dvh, 6rem);
      display: grid;
      grid-template: 1fr auto auto / minmax(0, 1fr) minmax(0, 1.2fr);
    }
    .now {
      font-size: clamp(1rem, 2.5dvh, 1.5rem);
    }
    .now :global(.question) {
      font-size: 1.12em;
    }
    .consoles {
      max-width: calc(var(--count) * 34dvh);
      min-width: min(100%, var(--count) * 15rem);
    }
    .map {
      grid-area: 1 / 1 / 3;
    }
    .desk {
      grid-column: 1 / -1;
    }
  }
</style>
