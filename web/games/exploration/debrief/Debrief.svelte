<!-- After the game: the whole chart for everybody, with a slider through every move. -->
<script lang="ts">
  import { counted } from '../../../../server/common/public/words.ts';
  import type { Moment } from '../../../../server/games/exploration/public/entry.ts';
  import type { Captain } from '../../../../server/games/exploration/public/ship.ts';
  import Consoles from '../../../consoles/Consoles.svelte';
  import { download } from '../../../shell/files.ts';
  import { attempt } from '../../../shell/toasts.svelte.ts';
  import Chart from '../chart/Chart.svelte';
  import { spaceOf } from '../chart/scene.ts';
  import type { Game } from '../game.svelte.ts';
  import { huntsIn, scenesOf } from './story.ts';
  import SeatMark from '../../../stage/SeatMark.svelte';

  const { game, moments }: { game: Game; moments: Moment[] } = $props();

  const PLAYBACK_MS = 450;

  const { view, board, entries } = $derived(game);
  let stop = $derived(moments.length);
  let playing = $state(false);
  let chosen = $state<Captain>();
  // Two players search two different maps, so those are shown one at a time.
  const only = $derived(chosen ?? (view.rules.twoPlayer ? view.turn : undefined));
  const sceneAt = $derived(scenesOf(board, moments, spaceOf(view, only ?? view.turn), only));
  const hunts = $derived(huntsIn(moments, only));

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(() => (stop < moments.length ? stop++ : (playing = false)), PLAYBACK_MS);
    return () => clearInterval(timer);
  });

  const saveRecord = (): unknown =>
    attempt(game.table.record().then((record) => download(`exploration-${game.id}.txt`, record)));

  function playOrPause(): void {
    playing = !playing;
    if (playing && stop === moments.length) stop = 1;
  }
</script>

<div class="page wide stack debrief">
  <h2 class="caption">Debrief · {view.map?.title}</h2>
  <section class="map" aria-label="The whole chart">
    <Chart {board} scene={sceneAt(stop)} label="The whole chart" />
    <div class="row">
      <button onclick={playOrPause}>{playing ? 'Pause' : 'Replay'}</button>
      <input
        type="range"
        min="1"
        max={moments.length}
        bind:value={stop}
        aria-label="Moment in the game"
        aria-valuetext={moments[stop - 1]?.text}
      />
    </div>
    <p class="moment"><span class="muted">{stop} of {moments.length}.</span> {moments[stop - 1]?.text}</p>
  </section>
  <div class="stack">
    <section class="panel stack">
      <h2>The Captains</h2>
      <table>
        <thead>
          <tr>
            <th scope="col">Track</th>
            <th scope="col">Planets</th>
            <th scope="col">Courses</th>
            <th scope="col">Right</th>
          </tr>
        </thead>
        <tbody>
          {#each view.captains as captain (captain)}
            {const own = $derived(entries.filter((entry) => entry.captain === captain))}
            {const answers = $derived(own.filter((entry) => entry.type === 'answer'))}
            <tr data-seat={captain}>
              <th scope="row">
                <button
                  aria-pressed={only === captain}
                  onclick={() => (chosen = only === captain ? undefined : captain)}
                >
                  <SeatMark seat={captain} />{game.table.name(captain)}
                </button>
              </th>
              <td>{view.consoles[captain]!.planets}</td>
              <td>{own.filter(({ type }) => type === 'course').length}</td>
              <td>{answers.filter(({ right }) => right).length} of {answers.length}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      <div class="row"><button class="primary" onclick={saveRecord}>Download the record</button></div>
    </section>
    {#if hunts.length > 0}
      <section class="panel">
        <h2>Planets won and near misses</h2>
        <ol class="unmarked scroll" style:--height="14rem">
          {#each hunts as { captain, planet, missedAt, wonAt } (captain + planet)}
            <li data-seat={captain}>
              <b>{game.table.name(captain)}, {planet}</b>
              {#if missedAt.length > 0}
                <button class="quiet" onclick={() => (stop = missedAt.find((at) => at > stop) ?? missedAt[0]!)}>
                  {counted(missedAt.length, 'near miss', 'near misses')}
                </button>
              {/if}
              {#if wonAt}<button class="quiet" onclick={() => (stop = wonAt)}>won</button>{:else}<span class="muted">
                  never won
                </span>{/if}
            </li>
          {/each}
        </ol>
      </section>
    {/if}
  </div>
  <div class="consoles"><Consoles table={game.table} /></div>
</div>

<style>
  .debrief {
    --chart-height: max(18rem, 100dvh - 15rem);
  }
  input {
    flex: 1;
    min-width: 0;
  }
  .moment {
    min-height: 2.9em;
    margin: 0;
  }
  th,
  td {
    padding: 0.2em 0.3em;
  }
  th button {
    width: 100%;
    padding-inline: 0.5em;
  }
  th button[aria-pressed='false'],
  b {
    color: var(--seat);
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    white-space: nowrap;
  }
  li button {
    padding-inline: 0.3em;
    font-weight: 400;
  }
  @media (min-width: 60rem) {
    .debrief {
      display: grid;
      grid-template: auto 1fr auto / minmax(0, 1fr) minmax(0, 1fr);
      column-gap: 1.5rem;
    }
    .map {
      grid-area: 1 / 1 / 3;
    }
    .consoles {
      grid-column: 1 / -1;
    }
  }
</style>
