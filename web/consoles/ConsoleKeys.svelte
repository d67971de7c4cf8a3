<script lang="ts">
  import { MAX_NAME_LENGTH } from '../../server/common/public/limits.ts';
  import type { ConsoleKey } from '../../server/console/public/views.ts';
  import AddressChoice from '../shell/AddressChoice.svelte';
  import { api } from '../shell/api.ts';
  import Dialog from '../shell/Dialog.svelte';
  import { Polled } from '../shell/polled.svelte.ts';
  import QrCode from '../shell/QrCode.svelte';
  import { attempt } from '../shell/toasts.svelte.ts';

  const keys = new Polled(() => api<ConsoleKey[]>('console-keys'), 10_000);
  let name = $state('');
  let facesCaptain = $state(false);
  let pegs = $state(true);
  let shown = $state.raw<ConsoleKey>();
  let origin = $state(location.origin);

  async function create(): Promise<void> {
    shown = await attempt(api<ConsoleKey>('console-keys', { body: { name, facesCaptain, pegs } }));
    if (shown) name = '';
    await keys.refresh();
  }

  function revoke({ id, name: revoked }: ConsoleKey): void {
    if (confirm(`Stop ${revoked} working as a console?`))
      void keys.after(api(`console-keys/${id}`, { method: 'DELETE' }));
  }
</script>

<section class="panel stack">
  <h2>A phone or a script as a console</h2>
  {#each keys.value ?? [] as each (each.id)}
    <div class="row spread">
      <span>{each.name}</span>
      <span class="row">
        <button aria-label="Show the link for {each.name}" onclick={() => (shown = each)}>Link</button>
        <button class="quiet" aria-label="Revoke {each.name}" onclick={() => revoke(each)}>Revoke</button>
      </span>
    </div>
  {/each}
  <details>
    <summary>Add a phone, tablet or script</summary>
    <form class="stack" onsubmit={create}>
      <label class="field">What to call it <input required maxlength={MAX_NAME_LENGTH} bind:value={name} /></label>
      <label><input type="checkbox" bind:checked={pegs} /> It has pegs to touch</label>
      <label>
        <input type="checkbox" bind:checked={facesCaptain} /> Only its Captain can see it, so it may show secrets
      </label>
      <button class="primary">Make its link</button>
    </form>
  </details>
</section>

{#if shown}
  {const link = $derived(`${origin}/console/${shown.id}#${shown.key}`)}
  <Dialog label={shown.name} onclose={() => (shown = undefined)}>
    <h2>{shown.name}</h2>
    <p>Scan this on the spare phone or tablet. It then takes a seat as a plugged-in console does, game after game.</p>
    <QrCode text={link} label="The link for {shown.name}" />
    <a href={link} target="_blank">Open it on this computer</a>
    <AddressChoice bind:origin />
    <p>A script needs the identity <code>{shown.id}</code> and the key <code>{shown.key}</code></p>
    <button onclick={() => (shown = undefined)}>Done</button>
  </Dialog>
{/if}
