<!-- An onlooker's phone. It follows a station from game to game, and keeps its owner's score by itself. -->
<script lang="ts">
  import { sum } from '../../server/common/public/numbers.ts';
  import { counted } from '../../server/common/public/words.ts';
  import { titleOf } from '../../server/engine/public/moment.ts';
  import '../stage/styles.ts';
  import Starfield from '../station/Starfield.svelte';
  import Choices from './Choices.svelte';
  import { Onlooker } from './onlooker.svelte.ts';

  const { id }: { id: string } = $props();

  // svelte-ignore state_referenced_locally (another address gets another page)
  const onlooker = new Onlooker(id);
  const { screen, picked, revealed, score, problem } = $derived(onlooker);
  const poll = $derived(screen?.poll);
  const last = $derived(revealed && !poll ? screen?.last : undefined);
  /** A poll that has closed stays locked until its verdict is due. */
  const shown = $derived(poll ?? screen?.last);
  const own = $derived(picked?.key === shown?.key ? picked?.choice : undefined);

  const named = (title = ''): string => titleOf({ title }, (seat) => screen?.names[seat] ?? seat);

  const WAITING = {
    waiting: 'The questions come here as soon as play starts.',
    playing: 'The next question is on its way.',
    over: 'Stay here for the next game.',
  };
</script>

<svelte:head><title>Audience · Pegbridge</title></svelte:head>

<Starfield />
<main class="page narrow stack">
  <header class="row spread">
    <h1 class="lettered">Audience</h1>
    {#if score.asked > 0}
      <p class="score">
        <b>{score.right}</b> of {score.asked} right
        {#if score.run > 1}<span class="badge good">{score.run} in a row</span>{/if}
      </p>
    {/if}
  </header>
  {#if problem}
    <p class="problem" role="alert">{problem}</p>
    <a class="button primary" href="/join/{id}">Enter the code</a>
  {:else if !screen}
    <p class="muted">Joining the audience…</p>
  {:else if shown && screen.state !== 'over'}
    {const votes = $derived(sum(last?.counts ?? []))}
    <section class="stack poll" aria-label="Question">
      <div aria-live="polite">
        <p class="caption">{named(shown.caption ?? screen.title)}</p>
        <h2 dir="auto" class={{ long: shown.question.length > 120 }}>{shown.question}</h2>
      </div>
      <p class="verdict" role="status">
        {#if poll}{own === undefined ? 'What do you say?' : 'Wait for it…'}
        {:else if last}
          {#if own !== undefined && last.right !== undefined}
            <strong class={own === last.right ? 'good' : 'problem'}>{own === last.right ? 'Right!' : 'Wrong.'}</strong>
          {/if}
          {votes > 0 ? `The room cast ${counted(votes, 'vote')}.` : 'Nobody in the room voted.'}
        {/if}
      </p>
      <Choices
        choices={shown.choices}
        picked={own}
        right={last?.right}
        counts={last?.counts}
        onpick={poll && own === undefined ? (choice) => onlooker.vote(choice) : undefined}
      />
      <p class="muted news">{last ? named(screen.news) || WAITING[screen.state] : ''}</p>
    </section>
  {:else}
    <section class="stack waiting" aria-live="polite">
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r="47" /><circle r="31" /><circle r="15" />
        <path d="M0 0V-47A47 47 0 0 1 33-33z" />
      </svg>
      <h2 class="lettered">{screen.state === 'over' ? named(screen.news) || 'Game over' : 'You are in'}</h2>
      <p>{WAITING[screen.state]}</p>
      {#if screen.state === 'playing' && screen.news}<p class="caption">{named(screen.news)}</p>{/if}
      <p class="muted">Answer along with the players, and see how the room voted.</p>
    </section>
  {/if}
</main>

<style>
  main {
    --helm-key: clamp(var(--touch), 10dvh, 5rem);
    min-height: 100dvh;
  }
  .score b {
    font-size: 1.5rem;
  }
  .poll,
  .waiting {
    flex: 1;
    font-size: 1.1rem;
  }
  .poll div:first-child {
    margin-block: auto;
    text-align: center;
  }
  .waiting {
    align-items: center;
    justify-content: center;
    text-align: center;
  }
  .waiting h2 {
    font-size: 2.2rem;
    overflow-wrap: anywhere;
  }
  .poll h2 {
    margin: 0;
    font-size: clamp(1.25rem, 3.6dvh, 2rem);
    overflow-wrap: anywhere;
  }
  .poll .long {
    font-size: 1.05rem;
  }
  .verdict {
    min-height: 1.7rem;
    text-align: center;
  }
  .verdict strong {
    font-size: 1.6rem;
    line-height: 1;
  }
  .news {
    min-height: 1.5em;
    font-size: 0.9rem;
  }
  svg {
    width: 9rem;
    animation: stage-spin 4s linear infinite;
  }
  circle {
    fill: none;
    stroke: var(--edge);
  }
  path {
    fill: var(--accent-2);
    opacity: 0.6;
  }
</style>
