<script lang="ts">
  import { untrack } from 'svelte';
  import { TOP_LEVEL } from '../../server/decks/public/limits.ts';
  import type { Question } from '../../server/engine/public/deck.ts';
  import Dialog from '../shell/Dialog.svelte';
  import { Draft } from '../shell/draft.svelte.ts';
  import QuestionText from './QuestionText.svelte';

  interface Props {
    deck: string;
    /** Left out for a new one. */
    question?: Question;
    /** Whether the question has been changed elsewhere since the form opened. */
    overtaken?: boolean;
    /** Saves the question, or with none removes it. */
    save: (question?: Question) => Promise<void>;
    onclose: () => void;
  }
  const { deck, question, overtaken, save, onclose }: Props = $props();

  const first = untrack(() => question);
  const title = first ? 'Edit the question' : 'Add a question';
  const { text = '', answer = '', wrong = [], accept = [], level = 0, category = '' } = first ?? {};
  const fields = { text, answer, wrong: wrong.join('\n'), accept: accept.join('\n'), level, category };
  const draft = new Draft(`question.${untrack(() => deck)}.${text}`, fields);
  let problem = $state('');
  let busy = $state(false);

  function finish(): void {
    draft.clear();
    onclose();
  }

  async function send(edited?: Question): Promise<void> {
    busy = true;
    await save(edited).then(finish, (error: Error) => (problem = error.message));
    busy = false;
  }

  function submit(): void {
    const { wrong, accept, level, ...rest } = draft.value;
    void send({ ...rest, wrong: wrong.split('\n'), accept: accept.split('\n'), level: level || undefined });
  }

  function cancel(): void {
    if (!draft.changed || confirm('Drop what you have typed?')) finish();
  }
</script>

<Dialog label={title} {onclose}>
  <form class="stack" onsubmit={submit}>
    <h2>{title}</h2>
    <label class="field">Question <textarea rows="2" required bind:value={draft.value.text}></textarea></label>
    <label class="field">Answer <input required bind:value={draft.value.answer} /></label>
    <div class="columns" style:--column="14rem">
      <label class="field">
        Wrong answers, one a line <textarea
          rows="3"
          bind:value={draft.value.wrong}
          placeholder="None for an open question"></textarea>
      </label>
      <label class="field">
        Also accepted, one a line <textarea rows="3" bind:value={draft.value.accept}></textarea>
      </label>
      <label class="field">
        Warp
        <select bind:value={draft.value.level}>
          {#each { length: TOP_LEVEL + 1 }, level}<option value={level}>{level || 'Any'}</option>{/each}
        </select>
      </label>
      <label class="field">Category <input bind:value={draft.value.category} /></label>
    </div>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    {#if overtaken && question}
      <p>This is what stands there now:</p>
      <QuestionText {question} />
    {/if}
    <div class="row">
      {#if overtaken}
        <button class="danger" disabled={busy}>Replace it with mine</button>
      {:else}
        <button class="primary" disabled={busy}>Save</button>
      {/if}
      <button type="button" onclick={cancel}>Cancel</button>
      {#if first}
        <button type="button" class="danger" disabled={busy} onclick={() => confirm('Remove this question?') && send()}>
          Remove
        </button>
      {/if}
    </div>
  </form>
</Dialog>
