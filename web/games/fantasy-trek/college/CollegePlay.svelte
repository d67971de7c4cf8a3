<script lang="ts">
  import { COMMAND, TABLE } from '../../../../server/engine/public/seat.ts';
  import { counted, listed } from '../../../../server/common/public/words.ts';
  import {
    questionOf,
    wordingOf,
    type CollegeEntry,
    type CollegeView,
  } from '../../../../server/games/fantasy-trek/public/college.ts';
  import Choices from '../../../audience/Choices.svelte';
  import { Draft } from '../../../shell/draft.svelte.ts';
  import type { LiveTable } from '../../../shell/live-table.svelte.ts';
  import Pager from '../../../shell/Pager.svelte';
  import type { Lane } from '../../../stage/lanes.ts';
  import Earned from '../show/Earned.svelte';
  import FleetPage from '../show/FleetPage.svelte';
  import Answers from './Answers.svelte';
  import LogEditor from './LogEditor.svelte';
  import PostExercise from './PostExercise.svelte';

  const { table }: { table: LiveTable<CollegeView, CollegeEntry> } = $props();

  const REVIEWS_A_PAGE = 3;

  // svelte-ignore state_referenced_locally (another seat gets another page)
  const log = new Draft(`college-log.${table.id}.${table.seat}`, '');
  const { cadets, posted, exercise, answered, own, points, careers, votes, syllabus, mayClose } = $derived(table.view);
  const result = $derived(table.status.result);
  const thinking = $derived(exercise ? cadets.map(({ id }) => id).filter((id) => !answered.includes(id)) : []);
  const answers = $derived(thinking.includes(table.seat));
  const writesLog = $derived(answers && !result && exercise?.kind === 'log');
  const reviews = $derived(table.log.flatMap((entry) => ('review' in entry && entry.review) || []).reverse());

  // Each exercise that closes turns back to the latest.
  const closed = $derived(reviews.length);
  let from = $derived(closed && 0);
  const missing = $derived(listed(thinking.map((seat) => table.name(seat))));
  const close = (): unknown =>
    (!missing || confirm(`Close the exercise without an answer from ${missing}?`)) && table.send('close');

  function laneOf(seat: string): Lane {
    const score = (votes ? careers[seat]!.earned.collegeMajorities : points[seat]) ?? 0;
    const status = exercise && answered.includes(seat) ? 'Answered' : counted(score, votes ? 'win' : 'point');
    return { seat, status, progress: Math.min(1, score / (votes ?? posted + 1)) };
  }
  const prompt = $derived.by(() => {
    if (!exercise)
      return syllabus ? 'Post an exercise' : posted > 0 ? 'The answers are in' : 'The class is about to begin';
    if (thinking.length === 0) return votes ? 'Last call for votes' : 'Everybody has answered';
    if (own !== undefined) return 'Waiting for the others';
    return exercise.kind === 'log' ? 'Write your captain’s log' : 'What are your orders?';
  });
  const standing = $derived({
    goal: votes ? 'Vote with the majority' : 'Answer, and earn a promotion',
    round: posted === 0 ? 'Welcome' : votes ? `Vote ${posted} of ${votes}` : `Exercise ${posted}`,
    prompt,
    moving: thinking,
    lanes: cadets.map(({ id }) => laneOf(id)),
    fresh: posted === 0,
  });
</script>

{#snippet scene()}
  {#await import('./CollegeScene.svelte') then { default: CollegeScene }}
    <CollegeScene {table} {exercise} review={reviews[0]} />
  {/await}
{/snippet}

<FleetPage {table} {standing} scene={table.seat === TABLE ? scene : undefined}>
  {#snippet controls()}
    {#if exercise}
      <section class="panel stack" aria-label="Exercise">
        <p class="question">{questionOf(exercise)}</p>
        {#if exercise.kind === 'dilemma'}
          <Choices
            choices={exercise.choices}
            picked={typeof own === 'number' ? own - 1 : undefined}
            held={table.busy}
            onpick={answers ? (index) => table.send(`submit ${index + 1}`) : undefined}
          />
        {:else if writesLog}<LogEditor {table} {log} phrase={exercise.phrase} />{/if}
        {#if answers}<button class="quiet" onclick={() => table.send('pass')}>Sit this one out</button>{/if}
        {#if own !== undefined}<p class="notice">Hidden until the exercise closes: {wordingOf(exercise, own)}</p>{/if}
        {#if table.seat === COMMAND}<button class="primary big" onclick={close}>
            Close and reveal
          </button>{:else if mayClose && !votes}<button onclick={close}>Go on without the others</button>{/if}
        {#if missing && !answers}<p class="muted">Still to answer: {missing}.</p>{/if}
      </section>
    {:else}
      {#if syllabus}
        <PostExercise {table} {syllabus} />
        <button class="quiet" onclick={() => confirm('Dismiss the class?') && table.send('dismiss')}>
          Dismiss the class
        </button>
      {:else if posted === 0}
        <p class="notice">Waiting for the host to post an exercise.</p>
      {/if}
      {#if reviews[0]}<Answers {table} review={reviews[0]} number={closed} />{/if}
    {/if}
  {/snippet}
  {#snippet details()}
    {#if !writesLog}<LogEditor {table} {log} />{/if}
    {#each result ? [] : cadets.filter(({ id }) => table.seat === id || table.seat === COMMAND) as { id } (id)}
      <Earned seat={id} name={table.name(id)} career={careers[id]!} />
    {/each}
    <!-- Between exercises the latest is above. -->
    {const earlier = $derived(exercise || result ? reviews : reviews.slice(1))}
    <Pager bind:from size={REVIEWS_A_PAGE} total={earlier.length} />
    {#each earlier.slice(from, from + REVIEWS_A_PAGE) as review, index (review)}
      <Answers {table} {review} number={earlier.length - from - index} />
    {/each}
  {/snippet}
</FleetPage>

<style>
  section {
    padding: 0.6rem;
  }
  .question {
    font-size: clamp(1rem, 2.2vw, 1.6rem);
    line-height: 1.3;
  }
</style>
