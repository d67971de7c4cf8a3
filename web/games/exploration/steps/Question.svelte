<!-- The question, with whatever this seat may do about it. -->
<script lang="ts">
  import { quote } from '../../../../server/engine/public/line.ts';
  import { nameOf, type Icon } from '../../../../server/games/exploration/public/ship.ts';
  import { TOP_WARP } from '../../../../server/games/exploration/public/course.ts';
  import type { QuestionView } from '../../../../server/games/exploration/public/view.ts';
  import Choices, { letterOf } from '../../../audience/Choices.svelte';
  import Countdown from '../../../shell/Countdown.svelte';
  import type { Game } from '../game.svelte.ts';
  import { shortcutOf } from './keys.ts';
  import LineForm from './LineForm.svelte';
  import Verdict from './Verdict.svelte';

  const { game, question }: { game: Game; question: QuestionView } = $props();

  /** A rival's question replaces the helm with no warning, and a tap that was meant for that must not answer it. */
  const SETTLE_MS = 600;
  const STAKES: Record<Icon, string> = {
    shields: 'Shields at stake',
    engines: 'An engine at stake',
    torpedoes: 'Torpedoes at stake',
    q: 'Q is watching',
  };

  const { may, step, turn, rules } = $derived(game.view);
  const { number, forPlanet, text, choices, answer, reply, icon } = $derived(question);
  const answering = $derived(may.order && step === 'question');
  const judging = $derived(question.judges.includes(game.seat));
  const isRival = $derived(may.choose && !may.order);
  const rightChoice = $derived(answer === undefined ? undefined : choices?.indexOf(answer));

  let isSettled = $state(false);
  setTimeout(() => (isSettled = true), SETTLE_MS);

  /** The pick locks at the tap, and opens again if the bridge turns it down. */
  let sent = $state<number>();
  const picked = $derived(question.picked ?? sent);
  const mayChoose = $derived(may.choose && picked === undefined);
  const held = $derived(isRival && !isSettled);

  async function choose(index: number): Promise<void> {
    sent = index;
    if (!(await game.send(`choose ${index + 1}`))) sent = undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    const key = shortcutOf(event)?.toUpperCase();
    const index = choices?.findIndex((_, index) => letterOf(index) === key) ?? -1;
    if (mayChoose && !held && index >= 0) void choose(index);
  }
</script>

<svelte:window {onkeydown} />

{#snippet beside(index: number)}
  {#if index === rightChoice}<span class="badge good">Answer</span>{/if}
{/snippet}

<div class="stack question">
  <div class="row">
    <span class="caption">
      {text ? `Difficulty ${number} of ${TOP_WARP}` : `Question ${number}`}{forPlanet ? ', for a planet' : ''}
    </span>
    <Countdown table={game.table} clock="answers" label="Closes in" />
    {#if isRival}<span class="badge good">Right earns a tip</span>
    {:else if icon && (may.order || !question.answering)}<span class="badge stakes">{STAKES[icon]}</span>{/if}
    {#if may.discard}
      <button class="quiet" onclick={() => game.send('discard')}>Draw another</button>
    {/if}
  </div>
  {#if text}<p class="text">{text}</p>{/if}

  {#if choices}
    <Choices {choices} {picked} {held} {beside} onpick={mayChoose ? choose : undefined} />
  {:else if answer}
    <p>The answer: <strong class="good">{answer}</strong></p>
  {/if}
  {#if reply}<p>{nameOf(turn)} typed: <strong>{reply}</strong></p>{/if}

  {#if judging && !(choices && answering)}
    <Verdict {game} />
  {:else if judging}
    <button class="danger" onclick={() => game.send('answer wrong')}>Wrong</button>
  {:else if answering && text && !choices}
    {#if rules.spoken}
      <button class="primary big" onclick={() => game.send('reveal')}>I have said it: reveal the answer</button>
    {:else}
      <LineForm
        name="answer"
        about={text}
        label="Your answer"
        button="Answer"
        primary
        onsubmit={(typed) => game.send(`reply ${quote(typed)}`)}
      />
      <button class="quiet" onclick={() => game.send('pass')}>I don’t know</button>
    {/if}
  {/if}
</div>

<style>
  .question {
    gap: 0.5em;
    overflow-wrap: anywhere;
  }
  .row button {
    margin: -0.6rem 0 -0.6rem auto;
    font-size: 0.85rem;
  }
  .caption {
    font-size: 0.85em;
  }

  .stakes {
    color: var(--warning);
  }
  .text {
    font-size: 1.15em;
    font-weight: 600;
    line-height: 1.3;
  }
</style>
