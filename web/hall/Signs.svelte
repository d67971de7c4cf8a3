<script lang="ts">
  import { untrack } from 'svelte';
  import { counted } from '../../server/common/public/words.ts';
  import type { StationEntry, Wifi } from '../../server/hall/public/report.ts';
  import { isThisMachine } from '../shell/address.ts';
  import AddressChoice from '../shell/AddressChoice.svelte';
  import { api } from '../shell/api.ts';
  import { Draft } from '../shell/draft.svelte.ts';
  import HostPage from '../shell/HostPage.svelte';
  import Paged from '../shell/Paged.svelte';
  import QrCode from '../shell/QrCode.svelte';
  import { attempt } from '../shell/toasts.svelte.ts';
  import { followEvent } from './EventMark.svelte';
  import Sign from './Sign.svelte';

  const event = followEvent();
  let origin = $state(location.origin);
  const wifi = new Draft<Wifi>('signs-wifi', { network: '', password: '' });
  let shownWifi = $state.raw<Wifi>();
  const isShown = $derived(JSON.stringify(shownWifi) === JSON.stringify(wifi.value));

  async function load(): Promise<StationEntry[]> {
    shownWifi = await api<Wifi>('hall/wifi');
    if (!wifi.changed) wifi.value = { ...shownWifi };
    return api('stations');
  }

  async function showWifi(): Promise<void> {
    const body = { ...wifi.value };
    if (await attempt(api('hall/wifi', { method: 'PUT', body }))) shownWifi = body;
  }

  const notePrinted = (): unknown => attempt(api('hall/signs', { method: 'PUT', body: { address: origin } }));
</script>

<svelte:window onbeforeprint={notePrinted} />

<HostPage title="Signs and displays" staff>
  {#await untrack(load) then stations}
    <div class="stack no-print">
      <div class="row spread">
        <h1>Signs and displays</h1>
        <div class="row">
          <a class="button" href="/hall">Back to the hall</a>
          <a class="button" href="/checklist">Next: before the doors</a>
        </div>
      </div>
      <AddressChoice bind:origin />
      {#if isThisMachine(new URL(origin).hostname)}
        <p class="problem">
          No phone can reach this address. Before you print, connect the bridge to the hall's network and choose its
          address there.
        </p>
      {/if}
    </div>
    <Paged items={stations} size={12} label="Find a station" textOf={({ name }) => name}>
      {#snippet children(shown, count)}
        <div class="stack no-print">
          <section class="panel stack">
            <h2>Signs</h2>
            <p>A sign works for as long as its station exists and the bridge keeps this address.</p>
            <div class="row fields">
              <label class="field">Wi-Fi name <input bind:value={wifi.value.network} autocomplete="off" /></label>
              <label class="field">Wi-Fi password <input bind:value={wifi.value.password} autocomplete="off" /></label>
              <button disabled={isShown} onclick={showWifi}>Show it on the displays</button>
              <button class="primary" onclick={() => print()}>Print {counted(count, 'sign')}</button>
            </div>
          </section>
          <section class="panel stack">
            <h2>Displays</h2>
            <p>Scan each code with that table's tablet, and leave the page open. Keep these codes from the public.</p>
            <div class="row">
              {#each shown as { id, name, displayKey } (id)}
                {const link = $derived(`${origin}/display/${id}#${displayKey}`)}
                <a href={link} target="_blank"><QrCode text={link} label="Display of" /><bdi>{name}</bdi></a>
              {:else}
                <p class="muted">There are no stations yet.</p>
              {/each}
            </div>
          </section>
        </div>
        {#each shown as { id, name } (id)}<Sign
            {name}
            link="{origin}/join/{id}"
            look={event.value}
            {...wifi.value}
          />{/each}
      {/snippet}
    </Paged>
  {:catch error}
    <p class="problem">{error.message}</p>
  {/await}
</HostPage>

<style>
  a:not(.button) {
    width: 10rem;
    text-align: center;
  }
</style>
