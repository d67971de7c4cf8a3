<script lang="ts">
  import { GREEN_HOLES, holeNames } from '../../server/console/public/holes.ts';
  import { DISCARD, type WizardStep, type WizardView } from '../../server/workshop/public/workshop.ts';
  import type { LiveWorkshop } from './live-workshop.svelte.ts';

  const { workshop, id, wizard }: { workshop: LiveWorkshop; id: string; wizard?: WizardView } = $props();

  const STAGES = { lamps: 'Lamps', pegs: 'Pegs', helm: 'Helm', finish: 'Done' };
  const HOLES = holeNames();
  const step = $derived(wizard?.step);
  const stepNumber = $derived(step?.number);

  const mayLoseAnswers = (): boolean => stepNumber === 1 || confirm('Stop the wizard, and lose what it has learnt?');

  function choose(step: number, choice: string): void {
    if (choice !== DISCARD || mayLoseAnswers()) void workshop.perform({ do: 'answer', id, step, choice });
  }

  /** Enter then walks through a console that is wired in order. Focus elsewhere, as on a practice board, is left be. */
  function takeFocus(choices: HTMLElement): void {
    if (document.activeElement !== document.body) return;
    (choices.querySelector<HTMLElement>('.primary') ?? choices).focus({ preventScroll: true });
  }
</script>

{#snippet answer({ number, choices, suggested }: WizardStep, choice: string, kind: string)}
  <button
    class={[`${kind}-answer`, { primary: choice === suggested }]}
    disabled={!choices.includes(choice)}
    onclick={() => choose(number, choice)}
  >
    {choice}
  </button>
{/snippet}

{#if !wizard || wizard.ending}
  {#if wizard?.ending}
    <p class={wizard.ending.saved ? 'good' : 'problem'} role="status">{wizard.ending.text}</p>
  {:else}
    <p>
      The wizard lights each lamp and asks which hole it is in, then asks for a peg in each hole and learns its pin. It
      names any dead lamp, stuck switch or shared pin. For the breadboard console, or any lamps but a WS2812B strip on
      the guide's pin, go to Settings first.
    </p>
  {/if}
  <div>
    <button class="primary" onclick={() => workshop.perform({ do: 'start-wizard', id })}>Start the wizard</button>
  </div>
{:else}
  <div class="row spread">
    <span class="caption">{step ? STAGES[step.stage] : 'Working'}</span>
    <button class="quiet" onclick={() => mayLoseAnswers() && workshop.perform({ do: 'close-wizard', id })}>Stop</button>
  </div>
  <p class="prompt" role="status">{step?.prompt}</p>
  {#if step}
    {#key stepNumber}
      <div class="answers" role="group" aria-label="Answers" tabindex="-1" {@attach takeFocus}>
        {#if step.choices.some((choice) => HOLES.includes(choice))}
          <!-- Laid out as the faceplate is, and a hole that is found keeps its place. -->
          {#each HOLES as name, hole (name)}{@render answer(step, name, hole < GREEN_HOLES ? 'green' : 'system')}{/each}
        {/if}
        {#each step.choices.filter((choice) => !HOLES.includes(choice)) as choice (choice)}
          {@render answer(step, choice, 'other')}
        {/each}
      </div>
    {/key}
  {/if}
{/if}

{#if wizard?.findings.length}
  <ul aria-label="Faults found">
    {#each wizard.findings as finding, index (index)}<li>{finding}</li>{/each}
  </ul>
{/if}

<style>
  .prompt {
    min-height: 1.45em;
    font-size: 1.3rem;
    font-weight: 600;
  }
  .answers {
    display: grid;
    grid-template-columns: repeat(20, minmax(0, 1fr));
    margin: -0.2rem;
  }
  .answers button {
    margin: 0.2rem;
    padding-inline: 0.1rem;
  }
  .green-answer,
  .system-answer {
    font-size: clamp(0.75rem, 3vw, 1rem);
  }
  .green-answer {
    grid-column: span 4;
  }
  .system-answer {
    grid-column: span 5;
  }
  .other-answer {
    grid-column: span 10;
  }
  @media (width < 24rem) {
    .system-answer {
      grid-column: span 10;
    }
  }
  li {
    color: var(--warning);
  }
</style>
