<script lang="ts">
  import { ENCODINGS, type ImportChoices } from '../../server/decks/public/choices.ts';
  import type { Preview } from '../../server/decks/public/messages.ts';
  import { questionCount } from '../../server/decks/public/question.ts';
  import { MAX_NAME_LENGTH, MAX_UPLOAD_BYTES } from '../../server/common/public/limits.ts';
  import { api } from '../shell/api.ts';
  import { Draft } from '../shell/draft.svelte.ts';
  import { attempt } from '../shell/toasts.svelte.ts';
  import AboutFields from './AboutFields.svelte';
  import ColumnPicker from './ColumnPicker.svelte';
  import ImportPreview from './ImportPreview.svelte';

  const TYPING_PAUSE_MS = 300;
  const EXAMPLE = 'Which planet is red?,Mars,Venus,Saturn,Neptune\nWho wrote Frankenstein?,Mary Shelley';

  let file = $state.raw<File>();
  const pasted = new Draft('pasted-deck', '');
  let dragging = $state(false);
  let saving = $state(false);
  let about = $state({ name: '', source: '', licence: '' });
  const separators = $state({ separator: '', rowSeparator: '' });
  let choices = $state<ImportChoices>({});
  let shown = $state.raw<{ upload: Blob; query: string; preview?: Preview; error?: string }>();
  let suggested = { name: '', source: '', licence: '' };

  const upload = $derived(file ?? (pasted.value.trim() ? new Blob([pasted.value]) : undefined));
  const chosen = $derived(Object.entries({ ...choices, ...separators }).filter(([, choice]) => choice));
  const query = $derived(new URLSearchParams(chosen.map(([name, choice]) => [name, String(choice)])).toString());
  const reading = $derived(upload !== undefined && (shown?.upload !== upload || shown.query !== query));

  /** Fills in what the file says of itself, leaving whatever the person has typed. */
  function suggest({ about: found }: Preview): void {
    const name = found.name ?? file?.name.replace(/\.\w+$/, '').slice(0, MAX_NAME_LENGTH) ?? 'My deck';
    const next = { name, source: found.source ?? '', licence: found.licence ?? '' };
    for (const field of ['name', 'source', 'licence'] as const)
      if (about[field] === suggested[field]) about[field] = next[field];
    suggested = next;
  }

  async function preview(asked: { upload: Blob; query: string }): Promise<void> {
    const answer =
      asked.upload.size > MAX_UPLOAD_BYTES
        ? new Error('That file is too large: the limit is 10 MB.')
        : await api<Preview>(`decks/preview?${asked.query}`, { body: asked.upload }).catch((error: Error) => error);
    if (asked.upload !== upload || asked.query !== query) return;
    shown = answer instanceof Error ? { ...asked, error: answer.message } : { ...asked, preview: answer };
    if (shown.preview) suggest(shown.preview);
  }

  $effect(() => {
    if (!upload) return;
    const timer = setTimeout(preview, file ? 0 : TYPING_PAUSE_MS, { upload, query });
    return () => clearTimeout(timer);
  });

  function dragOver(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    dragging = true;
  }

  function take(event: Event, files: FileList | null | undefined): void {
    dragging = false;
    if (!files?.[0]) return;
    event.preventDefault();
    file = files[0];
    choices = {};
  }

  /** What was chosen for one text says nothing of another that is pasted in its place. */
  function type(event: Event): void {
    if (file || !pasted.value || (event as InputEvent).inputType === 'insertFromPaste') choices = {};
    file = undefined;
  }

  function choose(event: Event & { currentTarget: HTMLInputElement }): void {
    take(event, event.currentTarget.files);
    // Or choosing the same file again, once it is mended, would do nothing.
    event.currentTarget.value = '';
  }

  async function save(): Promise<void> {
    saving = true;
    const saved = await attempt(api<{ id: string }>(`decks?${query}&${new URLSearchParams(about)}`, { body: upload }));
    saving = false;
    if (!saved) return;
    if (!file) pasted.clear();
    location.assign(`/decks/${saved.id}`);
  }
</script>

<svelte:window
  ondragover={dragOver}
  ondragleave={() => (dragging = false)}
  ondrop={(event) => take(event, event.dataTransfer?.files)}
/>

<section class="panel stack">
  <h2>Add a deck</h2>
  <label class={['drop', { dragging }]}>
    <input class="visually-hidden" type="file" onchange={choose} />
    <strong>{file?.name ?? 'Drop a file here, or choose one'}</strong>
    <small class="muted">CSV, Excel, Kahoot, Open Trivia DB, OpenTriviaQA, The Trivia API, Anki, Aiken or GIFT</small>
  </label>
  <label class="field">
    Or type or paste questions, from a spreadsheet or Quizlet too
    <textarea rows="3" placeholder={EXAMPLE} bind:value={pasted.value} oninput={type}></textarea>
  </label>
  <details>
    <summary>Quizlet with separators of your own</summary>
    <div class="columns">
      <label class="field">
        Between term and definition <input bind:value={separators.separator} maxlength="20" placeholder="\t" />
      </label>
      <label class="field">
        Between cards <input bind:value={separators.rowSeparator} maxlength="20" placeholder="\n" />
      </label>
    </div>
  </details>
</section>

<p role="status" class={shown?.error && !reading ? 'problem' : 'muted'}>
  {reading ? 'Reading…' : upload && shown?.error}
</p>

{#if upload && shown?.preview}
  {const kept = $derived(shown.preview.choice + shown.preview.open)}
  {const { encoding, table, doubt } = $derived(shown.preview)}
  <ImportPreview preview={shown.preview}>
    {#if encoding || choices.encoding}
      <label class="field">
        This file is not Unicode. If its letters look wrong, choose another encoding
        <select bind:value={() => choices.encoding ?? encoding, (name) => (choices.encoding = name)}>
          {#each Object.entries(ENCODINGS) as [name, letters] (name)}
            <option value={name}>{letters} ({name})</option>
          {/each}
        </select>
      </label>
    {/if}
    {#if table}<ColumnPicker {table} {doubt} bind:choices />{/if}
    {#if kept > 0}
      <form class="stack" onsubmit={save}>
        <AboutFields bind:about />
        <div class="row">
          <button class="primary" disabled={reading || saving}>Keep {questionCount(kept)}</button>
          {#if shown.preview.open > 0}
            <label><input type="checkbox" bind:checked={choices.swap} /> Swap questions and answers</label>
          {/if}
        </div>
      </form>
    {/if}
  </ImportPreview>
{/if}

<style>
  .drop {
    flex-direction: column;
    gap: 0.2rem;
    padding: 1.25rem;
    border: 2px dashed var(--edge);
    border-radius: var(--radius);
    text-align: center;
    cursor: pointer;
  }
  .drop:has(:focus-visible),
  .dragging {
    border-color: var(--accent-2);
    background: var(--raised);
  }
</style>
