<script lang="ts">
  import { nameOf, type Captain } from '../../../../server/games/exploration/public/ship.ts';
  import Consoles from '../../../consoles/Consoles.svelte';
  import Later from '../../../shell/Later.svelte';
  import Log from '../../../shell/Log.svelte';
  import Chart from '../chart/Chart.svelte';
  import { refereeScene } from '../chart/scene.ts';
  import type { Game } from '../game.svelte.ts';
  import { latestNews } from '../news.ts';
  import { Remembered } from '../remembered.svelte.ts';
  import Appeal from '../steps/Appeal.svelte';
  import Calls from '../steps/Calls.svelte';
  import Decision from '../steps/Decision.svelte';
  import LineForm from '../steps/LineForm.svelte';
  import News from '../steps/News.svelte';
  import { downOf, shipPlotter } from '../steps/plotter.svelte.ts';
  import { Deductions } from './deductions.ts';
  import { lessonFor } from './lessons.ts';
  import { objectiveOf, surveyOf } from './objective.ts';
  import OwnChart from './OwnChart.svelte';
  import { rivalTurns } from './rival-turns.ts';
  import Status from './Status.svelte';

  const { game, captain }: { game: Game; captain: Captain } = $props();

  const { view, board, entries } = $derived(game);
  const { own, rules, turn } = $derived(view);
  const at = $derived(own?.at);
  const down = $derived(downOf(view, captain));
  const plotter = $derived(at ? shipPlotter(board, captain, board.cell(at), down) : undefined);
  const rival = $derived(rules.twoPlayer && view.captains.find((other) => other !== captain));
  // Between turns there is room to keep the last answer in sight after the Borg has moved.
  const latest = $derived(latestNews(entries, view.step === 'course' ? 2 : 1));
  // A guided game has no coordinates, and its lamps and moments already tell of each course and answer.
  const news = $derived(rules.guided ? latest.filter(({ type }) => type === 'classified').slice(-1) : latest.slice(-3));
  const lesson = $derived(rules.teach ? lessonFor(view, entries, captain) : undefined);
  const meanwhile = $derived(rules.solo ? rivalTurns(entries, captain) : []);
  /** In a guided game a rival's prompt and sensor calls would be taken for one's own. */
  const isWaiting = $derived(rules.guided === true && turn !== captain);
  const prompt = $derived(
    isWaiting && view.step === 'course'
      ? `${game.table.name(turn)} is flying.${rules.queueCourses ? ' Plan your move.' : ''}`
      : view.prompt.replace(nameOf(turn), () => game.table.name(turn)),
  );
  /** Computers are playing too fast to be followed move by move. */
  const skipping = $derived(rules.solo && turn !== captain);

  const likesHints = new Remembered('hints', true);
  const hints = $derived(rules.guided === true || likesHints.value);
  const deductions = $derived(new Deductions(board, captain));
  const deduced = $derived({ known: deductions.after(entries) });
  const objective = $derived(objectiveOf(game.id, view, deduced.known, hints));
  const survey = $derived(hints && at ? surveyOf(board, board.cell(at), deduced.known) : undefined);
</script>

<div class={['page wide stack captain', { guided: rules.guided }]} data-seat={captain}>
  <div class={['stack bridge', { asking: !skipping && (view.question ?? view.appeal) }]}>
    <div class="status"><Status {game} {captain} {objective} {survey} /></div>
    <div class="map">
      <div>
        <OwnChart
          {game}
          {captain}
          {plotter}
          {deduced}
          homeward={objective.homeward}
          bind:hints={() => hints, (on) => (likesHints.value = on)}
        />
      </div>
    </div>
    <section class="panel stack now" data-seat={turn} aria-label="Now">
      {#if meanwhile.length > 0}
        <ul class="unmarked meanwhile" aria-label="Meanwhile">
          {#each meanwhile as [rival, did] (rival)}<li data-seat={rival}><b>{nameOf(rival)}</b> {did}</li>{/each}
        </ul>
      {:else}
        <News entries={news} />
      {/if}
      <Appeal {game} />
      {#if !skipping && !(rules.guided && view.question)}
        <div class={['row asked', { 'visually-hidden': rules.guided && lesson && turn === captain }]}>
          <p class="prompt" aria-live="polite">
            {view.question?.text && turn === captain ? '' : prompt}
          </p>
          {#if !isWaiting}<Calls calls={view.calls} />{/if}
          {#if view.step === 'course' && turn === captain}
            {#if view.movesLeft && !rules.guided}<span class="badge muted">Moves left: {view.movesLeft}</span>{/if}
            {#if down > 0}<span class="badge problem">{down === 1 ? 'Engine' : 'Both engines'} down</span>{/if}
            {#if plotter && board.inZone(plotter.from)}<span class="badge muted">Slowed by the neutral zone</span>{/if}
          {/if}
        </div>
      {/if}
      {#if lesson}{#key lesson}<p class="lesson" role="note">{lesson}</p>{/key}{/if}
      {#if own?.mustConfirm}
        <LineForm
          name="position"
          about={captain}
          label="Command asks: where is your ship?"
          button="Confirm"
          onsubmit={(text) => game.send(`confirm ${text}`)}
        />
      {/if}
      <Decision {game} {plotter} />
    </section>
  </div>

  <div class="console"><Consoles table={game.table} only={captain} /></div>
  <Later>
    <div class="columns more">
      {#if rival}
        <section class="panel" data-seat={rival}>
          <h2>The map you hid for {nameOf(rival)}</h2>
          <Chart {board} scene={refereeScene(board, view, entries, rival)} label="{nameOf(rival)}’s search" />
        </section>
      {/if}

      {#if !rules.guided}<Log title="Private messages" entries={entries.filter((entry) => entry.secret)} />{/if}
      <Log title="Ship’s log" entries={entries.filter((entry) => !entry.secret)} />
    </div>
  </Later>
</div>

<style>
  .captain {
    max-width: 84rem;
    padding-top: 0.3rem;
  }
  .bridge {
    gap: 0.3rem;
    min-height: calc(100dvh - 3.6rem);
  }
  /* The chart takes the height that the controls leave. */
  .map {
    position: relative;
    /* With no basis of its own, every tap would lay the chart out twice, at two sizes. */
    flex: 1 1 15rem;
    min-height: 15rem;
  }
  .map > div {
    --chart-height: calc(100cqh - 4.2rem);
    --chart-shape: 1 / 3;
    position: absolute;
    inset: 0;
    container-type: size;
  }
  .guided .map {
    flex-basis: 11rem;
    min-height: 11rem;
  }
  .guided .map > div {
    --chart-height: 100cqh;
  }
  /* iOS 15 cannot measure the box, so there the chart has a height of its own. */
  @supports not (height: 1cqh) {
    .captain .map > div {
      --chart-height: 32dvh;
      position: static;
    }
  }
  .now {
    gap: 0.35rem;
  }
  .now .row {
    gap: 0.2rem 0.4rem;
  }
  .prompt {
    overflow-wrap: anywhere;
    color: var(--seat);
    font-weight: 600;
  }
  .lesson,
  .meanwhile {
    padding: 0.3em 0.6em;
    border-radius: 0.6em;
    background: var(--raised);
    font-size: 0.9em;
  }
  .lesson {
    background: var(--accent-2);
    color: var(--on-accent);
    animation: arrive 0.3s ease-out;
  }
  /* They speak of the next step, and would crowd the answer that is being revealed. */
  .now:has(:global(.reveal)) :is(.asked, .lesson) {
    display: none;
  }
  @keyframes arrive {
    from {
      scale: 0.92;
    }
  }
  .meanwhile b {
    color: var(--seat);
  }
  .more {
    align-items: start;
  }
  @media (max-width: 44rem), (orientation: portrait) {
    /* The helm stays under the thumb, whatever stands above the game. A question is too tall, and would cover the chart. */
    .bridge:not(.asking) .now {
      position: sticky;
      bottom: 0;
    }
  }
  @media (max-height: 40rem) and (orientation: portrait) {
    .captain .asking .map {
      flex-basis: 9rem;
      min-height: 9rem;
    }
    .asking .map > div {
      --chart-height: calc(100cqh - 1.2rem);
    }
    .asking .map :global(.bar) {
      display: none;
    }
  }
  /* A short phone has width to spare beside a square chart, and no height. */
  @media (max-height: 41rem) and (orientation: portrait) {
    .guided .bridge {
      display: grid;
      grid-template: minmax(9rem, 1fr) auto / minmax(0, 1fr) 5.6rem;
    }
    /* Every choice must be in sight, and the chart can wait. */
    .guided .bridge:is(.asking, :has(:global(.reveal))) {
      grid-template-rows: minmax(5rem, 1fr) auto;
    }
    .guided .bridge .map {
      grid-area: 1 / 1;
      min-height: 0;
    }
    .guided .status {
      grid-area: 1 / 2;
      height: 0;
      min-height: 100%;
      overflow: hidden;
    }
    .guided .now {
      grid-column: 1 / -1;
    }
  }
  @media (max-width: 44rem) {
    .now {
      margin-inline: -0.6rem;
      padding: 0.4rem;
      border: 0;
      border-top: 3px solid var(--seat);
      border-radius: 0.8rem 0.8rem 0 0;
      font-size: 0.95rem;
      line-height: 1.3;
    }
  }
  @media (min-width: 44.01rem) and (orientation: landscape) {
    .captain {
      --helm-key: clamp(var(--touch), 8dvh, 5rem);
      display: grid;
      grid-template: auto auto 1fr auto / minmax(0, 1.1fr) minmax(24rem, 1fr);
      column-gap: 1.5rem;
    }
    .bridge {
      display: contents;
    }
    .status {
      padding-top: 0.5rem;
      font-size: clamp(1rem, 1.5vw, 1.6rem);
    }
    .map {
      position: sticky;
      top: 0;
      grid-area: 1 / 1 / 4;
      height: calc(100dvh - 4rem);
    }
    .now {
      gap: 0.5rem;
      font-size: 1.05rem;
    }
    .console {
      max-width: 22rem;
    }
    .guided {
      --helm-key: clamp(var(--touch), 11dvh, 6rem);
    }
    .guided .now {
      font-size: clamp(1.05rem, 1.4vw, 1.5rem);
    }
    .guided .console {
      grid-row: 4;
    }
    .more {
      grid-column: 1 / -1;
    }
  }
</style>
