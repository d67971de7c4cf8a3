<script lang="ts">
  import type { SeatLink } from '../../server/api/public/messages.ts';
  import { COMMAND, TABLE } from '../../server/engine/public/seat.ts';
  import { claimedPath } from '../play/token.ts';
  import AddressChoice from '../shell/AddressChoice.svelte';
  import { api } from '../shell/api.ts';
  import { Polled } from '../shell/polled.svelte.ts';
  import QrCode from '../shell/QrCode.svelte';
  import SeatMark from '../stage/SeatMark.svelte';

  const { id }: { id: string } = $props();

  const seats = new Polled(() => api<{ title: string; links: SeatLink[] }>(`tables/${id}/links`));
  const table = $derived(seats.value);
  let origin = $state(location.origin);
  let commandCodeShown = $state(false);

  async function renew({ name, label }: SeatLink): Promise<void> {
    if (!confirm(`The old link for ${label} will stop working, and the table will be told. Go on?`)) return;
    await seats.after(api(`tables/${id}/links/${name}`, { method: 'DELETE' }));
  }

  function advice({ name, once }: SeatLink): string {
    if (name === COMMAND) return 'The referee can run the whole game from this one page, which may show its secrets.';
    if (name === TABLE) return 'For a screen that everybody can see. Nothing on it is secret.';
    if (name === 'shared')
      return `Open it on the one device that the players will pass around.${once ? ' It works once.' : ''}`;
    return once ? 'Scan with your own phone. The first device to open it keeps the seat.' : 'Scan with your own phone.';
  }
</script>

{#if seats.problem}<p class="problem">{seats.problem.message}</p>{/if}
{#if table}
  <div class="row spread">
    <h1>{table.title}: take your seats</h1>
    <AddressChoice bind:origin />
  </div>
  <div class="columns" style:--column="11rem">
    {#each table.links as link, index (link.name)}
      {const path = $derived(link.path ?? claimedPath(id, link.name))}
      <section class="panel stack" data-seat={link.name}>
        <h2>
          {#if ![COMMAND, TABLE, 'shared'].includes(link.name)}<SeatMark seat={link.name} />{/if}
          {link.label}
        </h2>
        {#if path}
          <a class={['button', { primary: index === 0 }]} href={path} target="_blank">
            Open {link.label}
          </a>
        {/if}
        {#if !link.path}
          <p class="good">This seat is taken.</p>
        {:else if link.name === COMMAND && !commandCodeShown}
          <button onclick={() => (commandCodeShown = true)}>Show its QR code</button>
        {:else}
          <a href={origin + link.path} target="_blank">
            <QrCode text={origin + link.path} label="QR code for {link.label}" />
          </a>
        {/if}
        {#if link.path}<p class="muted">{advice(link)}</p>{/if}
        <button class="quiet" onclick={() => renew(link)} aria-label="New link for {link.label}">New link</button>
      </section>
    {/each}
  </div>
{/if}

<style>
  section > :last-child {
    margin-top: auto;
  }
</style>
