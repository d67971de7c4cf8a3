<!-- One text box and its button. The text stays, through a reload too, until it has been accepted. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../../../shell/draft.svelte.ts';

  interface Props {
    /** Tells this box from the others on its page. */
    name: string;
    /** What the text replies to. Text that was typed for anything else does not come back. */
    about?: string;
    label: string;
    button: string;
    onsubmit: (text: string) => Promise<boolean> | boolean;
    placeholder?: string;
    /** It is the one thing to do now, so it takes the keyboard. */
    primary?: boolean;
  }

  const { name, about = '', label, button, onsubmit, placeholder, primary = false }: Props = $props();

  const draft = untrack(() => new Draft(`exploration.${location.pathname}.${name}`, { about: '', text: '' }));
  const text = $derived(draft.value.about === about ? draft.value.text : '');

  async function submit(): Promise<void> {
    if (await onsubmit(text.trim())) draft.clear();
  }
</script>

<form class="row fields" onsubmit={submit}>
  <label class="field">
    {label}
    <input
      bind:value={() => text, (typed) => (draft.value = { about, text: typed })}
      {placeholder}
      required
      maxlength="200"
      autocomplete="off"
      spellcheck="false"
      enterkeyhint="send"
      {@attach (input) => void (primary && input.focus())}
    />
  </label>
  <button class={{ primary }}>{button}</button>
</form>

<style>
  form {
    gap: 0.5rem;
  }
  label {
    flex: 1;
  }
</style>
