<script lang="ts">
  import type { JoinNews } from '../../server/hall/public/report.ts';
  import SeatAtTable from '../play/SeatAtTable.svelte';
  import { api } from '../shell/api.ts';
  import type { LiveTable } from '../shell/live-table.svelte.ts';
  import { attempt } from '../shell/toasts.svelte.ts';
  import { lastRequest, seatPath, takeSeat, tellStation } from './guest.ts';
  import GuestBanner from './GuestBanner.svelte';
  import Starfield from './Starfield.svelte';

  /** The seat of somebody who walked up to a station. */
  const { id }: { id: string } = $props();

  const token = location.hash.slice(1);
  const request = lastRequest.read();

  async function isRematchOn(): Promise<boolean> {
    if (request?.table !== id) return false;
    const news = await api<JoinNews>(`stations/${request.station}`, { key: '' }).catch(() => undefined);
    return news?.rematchOf === id;
  }

  async function joinRematch(): Promise<void> {
    const { station, code, pass } = request!;
    const seated = await attempt(takeSeat(request!));
    // Somebody may have been quicker to this seat, and another may be free.
    location.replace(seated ? seatPath(seated) : `/join/${station}#${code}${pass ? `.${pass}` : ''}`);
  }

  async function callRematch(table: LiveTable): Promise<void> {
    if (await tellStation(table, 'rematch')) await joinRematch();
  }
</script>

{#snippet banner(table: LiveTable)}<GuestBanner {table} onrematch={() => callRematch(table)} />{/snippet}

{#snippet lockedOut()}
  <Starfield />
  <main class="page narrow centred stack" style:min-height="80dvh">
    {#await isRematchOn() then rematch}
      {#if rematch}
        <h1>Rematch!</h1>
        <button class="primary big" onclick={joinRematch}>Count me in</button>
      {:else}
        <h1>Thank you for playing</h1>
        <p>The table has moved on, or you left your seat before the start.</p>
        <a class="button primary" href="/">Join another game</a>
      {/if}
      <a class="button" href="/scores">See the scoreboard</a>
    {/await}
  </main>
{/snippet}

<SeatAtTable {id} {token} {banner} {lockedOut} />
