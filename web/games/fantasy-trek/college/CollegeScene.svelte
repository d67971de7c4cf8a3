<!-- What the room sees of a class: the open exercise, or else what everybody answered to the last. -->
<script lang="ts">
  import { counted } from '../../../../server/common/public/words.ts';
  import { questionOf, type Exercise, type Review } from '../../../../server/games/fantasy-trek/public/college.ts';
  import type { LiveTable } from '../../../shell/live-table.svelte.ts';
  import { colourOf } from '../../../stage/looks.ts';
  import Quiz from '../../../stage/Quiz.svelte';
  import Picture from '../art/Picture.svelte';

  const { table, exercise, review }: { table: LiveTable; exercise?: Exercise; review?: Review } = $props();

  const LOG_SHOWN_MS = 20_000;

  const set = $derived(exercise ?? review?.exercise);
  const answers = $derived(exercise ? [] : (review?.answers ?? []));
  const picks = $derived(
    Object.fromEntries(answers.flatMap(({ seat, answer }) => (typeof answer === 'number' ? [[seat, answer - 1]] : []))),
  );
  const favourites = $derived([...new Set(answers.filter(({ majority }) => majority).map(({ seat }) => picks[seat]))]);
  const audience = $derived(table.status.audience);
  const logs = $derived(answers.filter(({ answer }) => typeof answer === 'string'));

  let turned = $state(0);
  $effect(() => {
    if (logs.length < 2) return;
    const turning = setInterval(() => turned++, LOG_SHOWN_MS);
    return () => clearInterval(turning);
  });

  /** Longer texts are set smaller, so that they take about the same room. */
  const sizeOf = (text: string, fits: number): string =>
    `${Math.max(0.7, Math.min(2, 1.5 * Math.sqrt(fits / text.length)))}em`;
</script>

<div class={['class', { crowded: table.hello.players.length > 6 }]}>
  {#if logs.length > 0}
    {const { seat, answer } = $derived(logs[turned % logs.length]!)}
    {#key seat}
      <p class="author lettered truncate" style:color={colourOf(seat)}>
        Captain’s log, by <bdi>{table.name(seat)}</bdi>
      </p>
      <p class="story" style:font-size={sizeOf(String(answer), 360)}>{answer}</p>
    {/key}
  {:else if set}
    <div class="brief">
      <Picture subject={set.kind === 'log' ? 'rank' : 'dilemma'} />
      <p class="story" style:font-size={sizeOf(questionOf(set), 180)}>{questionOf(set)}</p>
    </div>
    {#if set.kind === 'dilemma'}
      <Quiz
        choices={set.choices}
        {picks}
        right={favourites.length === 1 ? favourites[0] : undefined}
        votes={exercise ? undefined : audience?.last?.counts}
      />
      {#if exercise && audience?.size}
        <p class="muted">{counted(audience.voted, 'vote')} from an audience of {audience.size}</p>
      {/if}
    {/if}
  {/if}
</div>

<style>
  .class {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-rows: max-content;
    align-content: safe center;
    gap: 0.5em;
    padding-inline: 1em;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  /* The ships of those who chose it sit on a choice's top edge. */
  .class :global(ol li) {
    margin-top: 0.6em;
    padding-block: 1em 0.4em;
  }
  .crowded {
    font-size: 0.9em;
  }
  .brief {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 1.2em;
  }
  .brief :global(figure) {
    font-size: 0.85em;
  }
  .story {
    font-weight: 600;
    animation: stage-rise 0.4s;
  }
  .author {
    font-size: 1.5em;
  }
  @media (min-width: 44.01rem) and (orientation: landscape) {
    .class :global(ol) {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
  }
</style>
