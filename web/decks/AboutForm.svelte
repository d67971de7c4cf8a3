<script lang="ts">
  import { untrack } from 'svelte';
  import type { About } from '../../server/decks/public/about.ts';
  import { api } from '../shell/api.ts';
  import Dialog from '../shell/Dialog.svelte';
  import { Draft } from '../shell/draft.svelte.ts';
  import AboutFields from './AboutFields.svelte';

  interface Props {
    id: string;
    about: Required<About>;
    onchange: () => void;
    onclose: () => void;
  }
  const { id, about, onchange, onclose }: Props = $props();

  const draft = untrack(() => new Draft(`deck-about.${id}`, about));
  let problem = $state('');

  function finish(): void {
    draft.clear();
    onclose();
  }

  async function save(): Promise<void> {
    try {
      await api(`decks/${id}/about`, { method: 'PUT', body: draft.value });
      onchange();
      finish();
    } catch (error) {
      problem = (error as Error).message;
    }
  }
</script>

<Dialog label="Name and credit" {onclose}>
  <form class="stack" onsubmit={save}>
    <AboutFields bind:about={draft.value} />
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="row">
      <button class="primary">Save</button>
      <button type="button" onclick={finish}>Cancel</button>
    </div>
  </form>
</Dialog>
