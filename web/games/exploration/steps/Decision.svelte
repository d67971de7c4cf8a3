<!-- The controls for a Captain's turn, as one seat sees them, and what a Captain may do between turns. -->
<script lang="ts">
  import { MOMENT_MS } from '../../../../server/engine/public/moment.ts';
  import { headingText } from '../../../../server/games/exploration/public/board.ts';
  import type { Course } from '../../../../server/games/exploration/public/course.ts';
  import type { Answer, Game } from '../game.svelte.ts';
  import Classified from './Classified.svelte';
  import Dock from './Dock.svelte';
  import Helm from './Helm.svelte';
  import type { Plotter } from './plotter.svelte.ts';
  import Question from './Question.svelte';
  import Reveal from './Reveal.svelte';

  const { game, plotter }: { game: Game; plotter: Plotter | undefined } = $props();

  /** Long enough to see that the turn has come, and to call a queued order off. */
  const QUEUED_ORDER_WAITS_MS = 800;

  const { table, isCommand } = $derived(game);
  const { step, question, turn, own, ships, rules, movesLeft, may } = $derived(game.view);

  /** The multiple-choice answer that has the stage on a Captain's page. One that was caught up on never does. */
  let revealed = $state.raw<Answer>();
  $effect(() =>
    table.onEntry((entry) => {
      // A lone player is told of the computers' turns in one card.
      if (isCommand || (rules.solo && 'captain' in entry && entry.captain !== game.seat)) return;
      if (entry.type === 'answer') revealed = entry.choices && entry;
      else if (entry.type === 'question' || entry.type === 'undone') revealed = undefined;
    }),
  );
  $effect(() => {
    const timer = revealed && setTimeout(() => (revealed = undefined), MOMENT_MS[revealed.right ? 'right' : 'wrong']);
    return () => clearTimeout(timer);
  });

  /** A lone player's rivals answer too quickly for their questions to be read. */
  const flashesPast = $derived(rules.solo === true && own !== undefined && turn !== game.seat);
  const flying = $derived(step === 'course' && may.order);
  const mayQueue = $derived(rules.queueCourses === true && !isCommand && table.hello.held.length === 1);
  const movesAhead = $derived(flying ? movesLeft : rules.movesPerTurn);
  const lineOf = ({ heading, warp }: Course): string => `course ${headingText(heading)} ${warp}`;
  const plotted = $derived(plotter?.course && lineOf(plotter.course));

  // A queued order lapses when the ship is moved or damaged, when another course is plotted, and after an undo.
  let asked = $state.raw<{ line: string; plotter?: Plotter; plotted?: string; undos: number }>();
  const queued = $derived(
    asked && asked.plotter === plotter && asked.plotted === plotted && asked.undos === table.undos
      ? asked.line
      : undefined,
  );

  async function give(line: string): Promise<void> {
    const used = plotter;
    asked = flying || queued === line ? undefined : { line, plotter, plotted, undos: table.undos };
    if (flying && (await game.send(line))) used?.clear();
  }

  const dueLine = $derived(flying && !revealed && !game.view.appeal && !table.status.paused ? queued : undefined);
  $effect(() => {
    const line = dueLine;
    const timer = line && setTimeout(() => void give(line), QUEUED_ORDER_WAITS_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if question && !flashesPast}
  <!-- Nothing that was picked for one question, such as its icon, may carry over to the next. -->
  {#key table.status.decision}<Question {game} {question} />{/key}
{:else if revealed}
  {#key revealed}<Reveal {game} answer={revealed} onskip={() => (revealed = undefined)} />{/key}
{:else if step === 'classified' && (may.order || may.referee)}
  <Classified {game} />
{:else if step === 'dock' && may.order}
  <Dock {game} />
{:else if plotter}
  {#if (flying || mayQueue) && (own ?? ships?.[turn])?.inOrbit}
    <button class="primary" aria-pressed={flying ? undefined : queued === 'attempt'} onclick={() => give('attempt')}>
      {flying ? 'Try for this planet again' : 'Queue another try for this planet'}
    </button>
  {/if}
  <Helm
    {plotter}
    onengage={(course) => give(lineOf(course))}
    waiting={!flying}
    queued={mayQueue ? queued !== undefined && queued === plotted : undefined}
    instant={isCommand}
    graded={rules.questionFirst === true || !rules.skipIdleQuestions || movesAhead !== 1}
    namesCell={!rules.guided}
  />
{/if}
