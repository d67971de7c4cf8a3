<script lang="ts">
  import type { DeckPage } from '../../server/decks/public/messages.ts';
  import { questionCount } from '../../server/decks/public/question.ts';
  import { MAX_NAME_LENGTH } from '../../server/common/public/limits.ts';
  import { api } from '../shell/api.ts';
  import { downloadFrom } from '../shell/files.ts';
  import { attempt } from '../shell/toasts.svelte.ts';
  import AboutForm from './AboutForm.svelte';

  const { id, deck, onchange }: { id: string; deck: DeckPage; onchange: () => void } = $props();
  const { name, source = '', licence = '', total, builtIn } = $derived(deck);
  let relabelling = $state(false);

  async function copy(): Promise<void> {
    const body = { name: `Copy of ${name}`.slice(0, MAX_NAME_LENGTH) };
    location.assign(`/decks/${(await api<{ id: string }>(`decks/${id}/copies`, { body })).id}`);
  }

  async function remove(): Promise<void> {
    if (!confirm(`Delete “${name}” and its ${questionCount(total)}? This cannot be undone.`)) return;
    await api(`library/deck/${id}`, { method: 'DELETE' });
    location.assign('/decks');
  }
</script>

<h1>{name}</h1>
<p class="muted">{questionCount(total)} · Source: {source || 'not given'} · Licence: {licence || 'not given'}</p>
<div class="row">
  <button onclick={() => attempt(downloadFrom(`decks/${id}/csv`, `${id}.csv`))}>Export CSV</button>
  <a class="button" href="/decks/{id}/cards">Print as cards</a>
  <button onclick={() => attempt(copy())}>{builtIn ? 'Make a copy to edit' : 'Make a copy'}</button>
  {#if !builtIn}
    <button onclick={() => (relabelling = true)}>Name and credit</button>
    <button class="danger" onclick={() => attempt(remove())}>Delete the deck</button>
  {/if}
</div>

{#if relabelling}
  <AboutForm {id} about={{ name, source, licence }} {onchange} onclose={() => (relabelling = false)} />
{/if}
