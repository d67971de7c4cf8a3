<script lang="ts">
  import { TABLE } from '../../server/engine/public/seat.ts';
  import { setContext } from 'svelte';
  import type { DisplayNews, Seated } from '../../server/hall/public/report.ts';
  import NoSeat from '../play/NoSeat.svelte';
  import SeatAtTable from '../play/SeatAtTable.svelte';
  import { api, type ApiError } from '../shell/api.ts';
  import { keptWithPage } from '../shell/kept.ts';
  import type { LiveTable } from '../shell/live-table.svelte.ts';
  import { Polled } from '../shell/polled.svelte.ts';
  import SoundButton from '../stage/SoundButton.svelte';
  import { isDisplaySounding, Speaker } from '../stage/speaker.svelte.ts';
  import QrCode from '../shell/QrCode.svelte';
  import { joinOrigin, nameGuests, tellStation } from './guest.ts';
  import Lobby from './Lobby.svelte';
  import MoreTime from './MoreTime.svelte';

  /** A station's own screen, which stays open all weekend. */
  const { id: stationId }: { id: string } = $props();

  const key = location.hash.slice(1);
  const speaker = new Speaker(true);
  const route = $derived(`stations/${stationId}/display`);
  const keptGroup = $derived(keptWithPage<Seated>(`display.${stationId}`));
  /** A request to share the display that has had no answer. Its button may be gone, so the page repeats it unasked. */
  const keptRequest = $derived(keptWithPage<{ table: string; players: number }>(`asked.${stationId}.display`));
  let group = $derived(keptGroup.read());

  async function sendRequest(): Promise<void> {
    const request = keptRequest.read();
    if (!request) return;
    const body = { action: 'share', ...request };
    group = await api<Seated>(route, { key, body, repeatable: true }).catch((error: ApiError) => {
      if (error.status > 0 && error.status < 500) keptRequest.keep(null);
      throw error;
    });
    keptGroup.keep(group);
    keptRequest.keep(null);
  }

  const station = new Polled(async () => {
    const news = await api<DisplayNews>(`${route}?sound=${isDisplaySounding()}`, { key });
    if (news.phase !== 'idle') await sendRequest().catch(() => undefined);
    return news;
  }, 1000);

  const tap = (action: string): unknown => station.after(api(route, { key, body: { action, table: id } }));

  function share(players: number): void {
    keptRequest.keep({ table: id, players });
    void station.after(sendRequest());
  }

  // Taken apart so that each answer from the bridge does not join the table afresh.
  const news = $derived(station.value);
  const id = $derived(news?.table ?? '');
  const token = $derived((group?.table === id ? group.token : news?.token) ?? '');

  setContext('invitation', invitation);
</script>

{#snippet invitation()}
  {#if news}
    <div class="scan lettered">
      <QrCode text="{joinOrigin(news)}/join/{stationId}#{news.code}.{news.pass}" label="QR code for joining in" />
      Join in
    </div>
  {/if}
{/snippet}

{#snippet banner(table: LiveTable)}
  <span hidden {@attach () => news && nameGuests(table, news)}></span>
  {const away = $derived(table.hello.held.filter((seat) => table.status.computers[seat]))}
  {const over = $derived(news?.phase === 'finished')}
  {#if over || (news?.phase === 'playing' && !news.rehearsal && !news.seats.some(({ person }) => person))}
    <p class="notice between row spread">
      {over ? 'Thank you for playing.' : 'Everybody has left this game.'}
      <span class="row">
        {#if over && !news?.closed}<button class="big" onclick={() => tap('rematch')}>Rematch</button>{/if}
        <button class="primary big" onclick={() => tap('next')}>Next group</button>
      </span>
    </p>
  {:else}
    <p class="late muted">
      {news?.rehearsal ? 'Rehearsal.' : news?.seats.some(({ free }) => free) ? 'A seat is free!' : 'Answer along!'}
      {#if news?.wifi}Join the Wi-Fi <bdi>{news.wifi.network}</bdi>, then open{:else}Open{/if}
      {news && joinOrigin(news).replace('http://', '')} and enter <strong>{news?.code}</strong>
    </p>
  {/if}
  {#if !over && news && group?.table === id && table.seat !== TABLE}
    <p class="time"><MoreTime {table} {news} onchange={() => station.refresh()} /></p>
  {/if}
  {#each over ? [] : away as seat (seat)}
    <p class="notice row spread">
      The computer is playing {table.label(seat)}.
      <button onclick={() => tellStation(table, 'return', seat)}>{table.label(seat)} is back</button>
    </p>
  {/each}
{/snippet}

{#snippet lockedOut()}
  <main class="page narrow"><h1 class="caption">Getting ready for the next group…</h1></main>
{/snippet}

{#if !news}
  {#if station.problem}<NoSeat why={station.problem.message} />{/if}
{:else if news.phase === 'idle' && news.closed}
  {#await import('../hall/Winners.svelte') then { default: Winners }}<Winners>
      <SoundButton {speaker} />
    </Winners>{/await}
{:else if news.phase === 'idle' || news.phase === 'gathering'}
  <Lobby station={stationId} {news} problem={station.problem?.message} onstart={() => tap('start')} onshare={share} />
{:else}
  {#key token}<SeatAtTable {id} {token} {banner} {lockedOut} />{/key}
{/if}

<style>
  .late {
    margin: 0.25rem 0 0;
    font-size: max(0.9rem, 1.4vw);
    text-align: center;
  }
  .time {
    margin: 0;
    text-align: center;
  }
  /* The table's bar has room to spare, and the stage has none. A full screen has no bar. */
  @media (min-width: 80rem) {
    :global(:root:not(:fullscreen)) .late {
      position: absolute;
      inset: 0 8rem auto 18rem;
      margin: 0;
      font-size: min(1.25vw, 1.6rem);
      line-height: 2.9rem;
    }
  }
  .scan {
    flex: none;
    width: 6.2em;
    color: var(--accent);
    line-height: 1.1;
    text-align: center;
  }
  .scan :global(svg) {
    max-width: none;
    margin-bottom: 0.15em;
  }
  @media (max-width: 44rem), (orientation: portrait) {
    .scan {
      display: none;
    }
  }
  .between {
    font-size: max(1rem, 1.3vw);
  }
  .notice {
    margin: 0.5rem 0.75rem 0;
  }
  strong {
    color: var(--accent);
    font-size: 1.25em;
    letter-spacing: 0.15em;
  }
</style>
