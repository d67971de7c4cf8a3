<script lang="ts">
  import { MAX_NAME_LENGTH } from '../../server/common/public/limits.ts';
  import { EXHIBITION_NOTICE } from '../../server/engine/public/exhibition.ts';
  import type { Seated, JoinNews } from '../../server/hall/public/report.ts';
  import { api, type ApiError } from '../shell/api.ts';
  import { keepText, keptWithPage, readKeptText } from '../shell/kept.ts';
  import LargeText from '../shell/LargeText.svelte';
  import { Polled } from '../shell/polled.svelte.ts';
  import Ship from '../stage/Ship.svelte';
  import '../stage/styles.ts';
  import CodeField from './CodeField.svelte';
  import { inMinutes, lastRequest, seatPath, takeSeat } from './guest.ts';
  import Starfield from './Starfield.svelte';

  /** Where a station's sign, its display's QR code and its typed code all lead. */
  const { id }: { id: string } = $props();

  const station = new Polled(() => api<JoinNews>(`stations/${id}`, { key: '' }));
  const keptRequest = $derived(keptWithPage<string>(`asked.${id}`));
  let lastSeat = $derived(keptWithPage<Seated>(`guest.${id}`).read());
  /** A seat that was asked for with no answer. It may look taken, but by this very phone. */
  let asked = $derived(keptRequest.read());
  // The QR code on the display carries the letters and a pass; the one on the sign cannot.
  const [scannedCode = '', scannedPass] = location.hash.slice(1).split('.');
  let code = $state(scannedCode);
  let pass = $state(scannedPass);
  let name = $state(readKeptText('name') ?? '');
  let picked = $state(lastRequest.read()?.choice);

  const choices = $derived(station.value?.choices ?? []);
  const choice = $derived(choices.find(({ line }) => line === picked) ?? choices.find(({ usual }) => usual));
  const hash = $derived(pass ? `#${code}.${pass}` : `#${code}`);

  $effect(() => keepText('name', name));
  // In the address the letters survive a reload and Back, but do not greet the next scan of the sign.
  $effect(() => history.replaceState(history.state, '', hash));

  async function take(seat: string): Promise<void> {
    keptRequest.keep((asked = seat));
    lastSeat = await takeSeat({ station: id, code, pass, seat, name, choice: choice?.line }).catch(
      (error: ApiError) => {
        if (error.status === 409) keptRequest.keep((asked = null));
        // The table has moved on to another game since the scan, so ask for the letters.
        if (pass && (error.status === 403 || error.status === 429)) [code, pass] = ['', undefined];
        throw error;
      },
    );
    keptRequest.keep((asked = null));
    location.assign(seatPath(lastSeat));
  }

  const submit = ({ submitter }: SubmitEvent): unknown => station.after(take((submitter as HTMLButtonElement).value));
</script>

<svelte:head><title>Take a seat · Pegbridge</title></svelte:head>

<Starfield />
<main class="page centred stack" style:max-width="28rem" style:min-height="92dvh">
  <h1 class="lettered">
    <small class="caption"><bdi>{station.value?.name ?? 'Pegbridge'}</bdi></small> Welcome aboard
  </h1>
  {#if station.problem}<p class="problem">{station.problem.message}</p>{/if}
  {#if lastSeat}
    {#await api(`tables/${lastSeat.table}/view?from=${Number.MAX_SAFE_INTEGER}`, { key: lastSeat.token }) then}
      <a class="button primary" href={seatPath(lastSeat)}>Back to my seat</a>
    {:catch}
      <p class="muted">Welcome back.</p>
    {/await}
  {/if}
  {#if station.value}
    {const { phase, seats, leftMs, closed, exhibition } = $derived(station.value)}
    {const isFree = (seat: (typeof seats)[number]): boolean => seat.free || seat.id === asked}
    {const hasRoom = $derived(phase !== 'finished' && !closed && seats.some(isFree))}
    {#if exhibition && hasRoom}<p class="notice">{EXHIBITION_NOTICE}</p>{/if}
    {#if closed}
      <p class="notice">This table has closed for today. <a href="/scores">See the winners</a></p>
    {:else if phase === 'finished'}
      <p class="notice">The last game has just ended. Tap "Next group" on the table's display.</p>
    {:else if !hasRoom}
      <p class="notice">Every seat is taken. You can still answer the questions from the audience.</p>
    {:else if phase === 'playing' || phase === 'paused'}
      <p class="muted">
        A game is under way{leftMs ? `, with ${inMinutes(leftMs)} left` : ''}. You take over from the computer.
      </p>
    {/if}
    <form class="stack" onsubmit={submit}>
      {#if !pass}<CodeField bind:code />{/if}
      {#if hasRoom}
        <label class="field">
          <span class="visually-hidden">Your name, if you like</span>
          <input
            class="name"
            bind:value={name}
            maxlength={MAX_NAME_LENGTH}
            placeholder="Your name"
            autocomplete="nickname"
          />
        </label>
        {#if choice}
          <fieldset>
            <legend class="visually-hidden">How hard</legend>
            <div class="levels">
              {#each choices as { label, line } (line)}
                <label>
                  <input type="radio" name="level" checked={line === choice.line} onchange={() => (picked = line)} />
                  {label}
                </label>
              {/each}
            </div>
            <small class="muted">{choice.note}</small>
          </fieldset>
        {/if}
        <h2>Tap a ship to join</h2>
        <div class="ships">
          {#each seats as seat (seat.id)}
            <button data-seat={seat.id} value={seat.id} disabled={!isFree(seat)}>
              <Ship seat={seat.id} thrust={isFree(seat) ? 0.25 : 0} />
              {#if isFree(seat)}
                <span><span class="visually-hidden">Play as</span> {seat.label}</span>
              {:else}
                <bdi class="truncate">{seat.guest ?? 'Taken'}</bdi>
              {/if}
            </button>
          {/each}
        </div>
      {/if}
    </form>
    <a class={['button', hasRoom ? 'quiet' : 'primary big']} href="/audience/{id}{pass ? `#pass=${pass}` : hash}">
      Join the audience
    </a>
  {/if}
  <p><LargeText /></p>
</main>

<style>
  h1 {
    color: var(--text);
    font-size: clamp(1.7rem, 8vw, 2.6rem);
    letter-spacing: 0;
  }
  h1 small {
    display: block;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.1rem;
  }
  .name {
    border-radius: 1rem;
    font-size: 1.4rem;
    font-weight: 600;
    text-align: center;
  }
  .levels,
  .ships {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }
  .levels {
    border: 1px solid var(--edge);
    border-radius: 1rem;
    background: var(--bg);
  }
  .levels label {
    position: relative;
    justify-content: center;
    border-radius: 0.95rem;
    font-weight: 600;
  }
  .levels input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .levels label:has(:checked) {
    background: var(--accent-2);
    color: var(--on-accent);
  }
  .levels label:has(:focus-visible) {
    outline: 3px solid var(--text);
  }
  .ships {
    --ship: min(5.5rem, 80%);
    gap: 0.5rem;
  }
  .ships button {
    flex-direction: column;
    gap: 0.9rem;
    padding: 0.9rem 0.2rem 0.6rem;
    overflow: hidden;
    border: 2px solid var(--seat, var(--accent));
    border-radius: 1rem;
    background: var(--surface);
    box-shadow: inset 0 0 2rem -1rem var(--seat, var(--accent));
    color: var(--seat, var(--text));
    font-size: 1.1rem;
  }
  .ships :global(svg) {
    rotate: -90deg;
  }
  .ships bdi {
    max-width: 100%;
  }
</style>
