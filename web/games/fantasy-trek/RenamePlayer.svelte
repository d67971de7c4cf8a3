<script lang="ts">
  import { MAX_NAME_LENGTH } from '../../../server/common/public/limits.ts';
  import { nameKey } from '../../../server/common/public/words.ts';
  import { api } from '../../shell/api.ts';
  import Dialog from '../../shell/Dialog.svelte';

  interface Props {
    name: string;
    /** Every other player's name. */
    others: string[];
    onclose: (renamed: boolean) => void;
  }
  const { name, others, onclose }: Props = $props();

  let to = $derived(name);
  let problem = $state('');
  const twin = $derived(others.find((other) => nameKey(other) === nameKey(to)));

  function rename(): void {
    if (twin && !confirm(`Add all that ${name} has earned to ${twin}? They cannot be parted again.`)) return;
    api('players/rename', { body: { name, to: twin ?? to, merge: !!twin } }).then(
      () => onclose(true),
      (error: Error) => (problem = error.message),
    );
  }
</script>

<Dialog label="Rename or merge" onclose={() => onclose(false)}>
  <form class="stack" onsubmit={rename}>
    <h2 style:overflow-wrap="anywhere">{name}</h2>
    <label class="field">
      New name, or the player to merge with
      <input bind:value={to} list="other-players" maxlength={MAX_NAME_LENGTH} required autocomplete="off" />
    </label>
    <datalist id="other-players">
      {#each others as other, index (index)}<option value={other}></option>{/each}
    </datalist>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="row">
      <button class="primary">{twin ? 'Merge' : 'Rename'}</button>
      <button type="button" class="quiet" onclick={() => onclose(false)}>Cancel</button>
    </div>
  </form>
</Dialog>
