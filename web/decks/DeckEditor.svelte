<script lang="ts">
  import type { DeckPage } from '../../server/decks/public/messages.ts';
  import type { Question } from '../../server/engine/public/deck.ts';
  import { api, ApiError } from '../shell/api.ts';
  import { show } from '../shell/toasts.svelte.ts';
  import DeckHeading from './DeckHeading.svelte';
  import Pager, { lastPage } from '../shell/Pager.svelte';
  import NextPageButton from '../shell/NextPageButton.svelte';
  import QuestionForm from './QuestionForm.svelte';
  import QuestionText from './QuestionText.svelte';

  const { id }: { id: string } = $props();

  const PAGE_SIZE = 25;
  let find = $state('');
  let from = $state(0);
  let deck = $state.raw<DeckPage>();
  let top = $state<HTMLElement>();
  let problem = $state('');
  /** `overtaken` means that the question was changed elsewhere, and that this is how it now reads. */
  let editing = $state.raw<{ at?: number; question?: Question; overtaken?: boolean }>();

  const address = $derived(`decks/${id}?${new URLSearchParams({ find, from: `${from}`, count: `${PAGE_SIZE}` })}`);

  async function load(): Promise<void> {
    const asked = address;
    const answer = await api<DeckPage>(asked).catch((error: Error) => error);
    if (asked !== address) return;
    problem = answer instanceof Error ? answer.message : '';
    if (answer instanceof Error) return;
    deck = answer;
    if (from > 0 && from >= answer.found) from = lastPage(answer.found, PAGE_SIZE);
  }
  $effect(() => void load());

  async function catchUp(): Promise<void> {
    const { at, question } = editing!;
    await load();
    const now =
      deck!.rows.find((row) => row.question.text === question?.text) ?? deck!.rows.find((row) => row.at === at);
    if (now) editing = { ...now, overtaken: true };
  }

  async function save(question?: Question): Promise<void> {
    const { at, question: before } = editing!;
    try {
      await api(`decks/${id}/edits`, { body: { at, was: before, question } });
    } catch (error) {
      if (error instanceof ApiError && error.status === 409) await catchUp();
      throw error;
    }
    show(question ? 'Saved.' : 'Removed.');
    if (at === undefined) [find, from] = ['', lastPage(deck!.total + 1, PAGE_SIZE)];
    await load();
  }
</script>

{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

{#if deck}
  <DeckHeading {id} {deck} onchange={load} />
  <section class="panel stack" aria-label="Questions">
    <div class="row spread" tabindex="-1" bind:this={top}>
      <label>Find <input type="search" maxlength="200" bind:value={find} oninput={() => (from = 0)} /></label>
      <Pager bind:from size={PAGE_SIZE} total={deck.found} />
      {#if !deck.builtIn}<button class="primary" onclick={() => (editing = {})}>Add a question</button>{/if}
    </div>
    <ul class="unmarked">
      {#each deck.rows as row (row.at)}
        <li>
          <span class="muted">{row.at + 1}</span>
          <QuestionText question={row.question} />
          {#if !deck.builtIn}
            <button class="quiet" aria-label="Edit question {row.at + 1}" onclick={() => (editing = row)}>Edit</button>
          {/if}
        </li>
      {:else}
        <li>No question has all of those words.</li>
      {/each}
    </ul>
    <NextPageButton bind:from size={PAGE_SIZE} total={deck.found} {top} />
  </section>
{/if}

{#if editing}
  <QuestionForm
    deck={id}
    question={editing.question}
    overtaken={editing.overtaken}
    {save}
    onclose={() => (editing = undefined)}
  />
{/if}

<style>
  li {
    display: flex;
    align-items: baseline;
    gap: var(--gap);
    padding: 0.4rem 0;
    border-top: 1px solid var(--line);
  }
  li > span {
    flex: none;
    min-width: 2ch;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
</style>
