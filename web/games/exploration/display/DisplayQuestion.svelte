<!-- The question on the display, from its asking to its reveal. -->
<script lang="ts">
  import type { QuestionView } from '../../../../server/games/exploration/public/view.ts';
  import { colourOf } from '../../../stage/looks.ts';
  import Quiz from '../../../stage/Quiz.svelte';
  import type { Answer, Game } from '../game.svelte.ts';

  interface Props {
    game: Game;
    question?: QuestionView;
    /** It takes the question's place, and gives its verdict once it is `revealed`. */
    answer?: Answer;
    revealed: boolean;
  }
  const { game, question, answer, revealed }: Props = $props();

  const { table } = $derived(game);
  const name = $derived(table.name(answer?.captain ?? game.view.turn));
  const audience = $derived(table.status.audience);
  const votes = $derived(audience?.last?.question === answer?.question ? audience?.last?.counts : undefined);
</script>

{#if answer}
  {const { captain, right, given, choices, picks, moment } = $derived(answer)}
  <p class={['row spread head lettered', revealed && (right ? 'good' : 'problem')]}>
    <span class="verdict">{name} {revealed ? (right ? 'is right!' : 'is wrong') : 'says…'}</span>
    {#if revealed && moment?.detail}<span>{moment.detail}</span>{/if}
  </p>
  {#if choices}
    <Quiz
      text={answer.question}
      {choices}
      locked={picks?.[captain]}
      {...revealed && { right: choices.indexOf(answer.answer!), picks, votes }}
    />
  {:else}
    {#if given}<p class="given">“{given}”</p>{/if}
    {#if revealed && answer.answer}<p class="given">The answer: <span class="good">{answer.answer}</span></p>{/if}
    {#if revealed && !given && !answer.answer}
      <p class={['mark', right ? 'good' : 'problem']} aria-hidden="true">{right ? '✓' : '✕'}</p>
    {/if}
  {/if}
{:else if question}
  <p class="row spread head lettered">
    <span class="whose">{name}’s question{question.forPlanet ? ', for the planet' : ''}</span>
    <span class="muted">Difficulty {question.number} of 9</span>
  </p>
  <Quiz text={question.text} choices={question.choices} />
  {#if question.reply}<p class="given">{name} typed: “{question.reply}”</p>{/if}
  {#if question.answer}<p class="given">The answer: <span class="good">{question.answer}</span></p>{/if}
{/if}
<p class="row answering lettered muted">
  {#if !answer && question?.answering}
    <span>Everybody answers:</span>
    {#each question.answering as seat (seat)}
      {const done = $derived(question.answered?.includes(seat))}
      <bdi class={{ done }} style:--seat={colourOf(seat)}>{table.name(seat)} {done ? 'is in' : '…'}</bdi>
    {/each}
  {/if}
  {#if !answer && question?.choices && audience?.size}<span>Audience: {audience.voted} of {audience.size}</span>{/if}
</p>

<style>
  .head {
    gap: 0 1em;
    min-height: 2.6em;
  }
  .whose {
    color: var(--seat);
    font-size: 1.6em;
  }
  .verdict {
    font-size: 2.6em;
    line-height: 1;
  }
  .verdict + span {
    font-size: 1.2em;
  }
  .given {
    font-size: 1.8em;
    font-weight: 700;
  }
  .mark {
    font-size: 8em;
    line-height: 1;
    animation: stage-pop 0.4s;
  }
  .answering {
    gap: 0.2em 0.5em;
    min-height: 1.7em;
    font-size: 0.9em;
  }
  bdi {
    padding: 0.25em 0.6em 0.1em;
    border: 0.07em solid var(--seat);
    border-radius: 1em;
    background: var(--bg);
    color: var(--seat);
  }
  /* A second row would push the lanes off the screen. */
  @media (min-width: 44.01rem) and (orientation: landscape) {
    .answering {
      flex-wrap: nowrap;
      white-space: nowrap;
    }
    bdi {
      overflow: hidden;
      text-overflow: ellipsis;
    }
  }
  .done {
    background: var(--seat);
    color: var(--on-accent);
  }
</style>
