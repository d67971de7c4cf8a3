<!-- What must work before the doors open. Each line turns green by itself. -->
<script lang="ts">
  import { counted } from '../../server/common/public/words.ts';
  import type { Check, ChecklistReport } from '../../server/hall/public/day.ts';
  import AddressChoice from '../shell/AddressChoice.svelte';
  import { api } from '../shell/api.ts';
  import Paged from '../shell/Paged.svelte';
  import { Polled } from '../shell/polled.svelte.ts';
  import QrCode from '../shell/QrCode.svelte';
  import { followDay, moveTo, STAGE_NEWS } from './day.ts';

  const { isHost }: { isHost: boolean } = $props();

  const PLACES: Partial<Record<Check['kind'], { href: string; label: string; hostOnly?: true }>> = {
    stations: { href: '/stations', label: 'Set up stations', hostOnly: true },
    signs: { href: '/signs', label: 'Signs and displays' },
    console: { href: '/hall', label: 'Open the hall page' },
  };

  const day = followDay();
  const list = new Polled(
    () => api<ChecklistReport>(`hall/checklist?now=${Date.now()}&offset=${new Date().getTimezoneOffset()}`),
    1000,
  );
  const checks = $derived(list.value?.checks ?? []);
  const red = $derived(checks.filter(({ remedy }) => remedy).length);
  const stage = $derived(day.value?.stage);
  let keepScores = $state(false);
  let origin = $state(location.origin);

  const setClock = (): unknown => list.after(api('hall/clock', { method: 'PUT', body: { now: Date.now() } }));

  function openDoors(): void {
    if (red === 0 || confirm(`The checklist has ${counted(red, 'red line')}. Open the doors anyway?`))
      void day.after(moveTo('open', keepScores)).then(() => (keepScores = false));
  }

  function rehearse(): void {
    const hasGuests = stage !== 'rehearsal' && stage !== 'closed' && day.value!.inUse.length > 0;
    if (!hasGuests || confirm('People are playing. Games that start from now on will not keep their scores. Rehearse?'))
      void day.after(moveTo('rehearsal'));
  }
</script>

<div class="row spread">
  <h1>Before the doors</h1>
  <a class="button" href="/hall">Back to the hall</a>
</div>
{#if list.problem}<p class="problem">{list.problem.message}</p>{/if}

{#if list.value && stage}
  <section class="panel stack" aria-label="The doors">
    <div role="status">
      <p class={['readout', red > 0 ? 'problem' : 'good']}>
        {red > 0 ? `${counted(red, 'thing')} to put right` : 'Everything is ready'}
      </p>
      {STAGE_NEWS[stage]}
    </div>
    {#if isHost}
      {#if stage === 'rehearsal' && day.value?.rehearsed}
        <label>
          <input type="checkbox" bind:checked={keepScores} />
          Those were real guests: keep the scores of the rehearsal’s {counted(day.value.rehearsed, 'game')}
        </label>
      {/if}
      <div class="row">
        <button class="big" onclick={rehearse}>Rehearse with computers</button>
        <button class="primary big" disabled={stage === 'open'} onclick={openDoors}>Open the doors</button>
      </div>
    {/if}
  </section>

  <Paged items={checks} size={40} label="Find a line" textOf={({ title, found }) => `${title} ${found}`}>
    {#snippet children(shown)}
      <ul class="unmarked stack" aria-label="Checklist">
        {#each shown as { kind, title, found, remedy, path }, index (index)}
          {const place = $derived(PLACES[kind])}
          <li class={{ red: remedy }}>
            <span class="light" role="img" aria-label={remedy ? 'Not ready' : 'Ready'}>{remedy ? '✕' : '✓'}</span>
            <div>
              <p><strong><bdi>{title}</bdi></strong> <span class="muted">{found}</span></p>
              {#if remedy}
                <p>{remedy}</p>
                {#if place && (isHost || !place.hostOnly)}<a class="button" href={place.href}>{place.label}</a>{/if}
                {#if kind === 'clock' && isHost && list.value?.maySetClock}
                  <button onclick={setClock}>Set the bridge’s clock</button>
                {/if}
                {#if path}
                  {const link = $derived((list.value?.signs && kind === 'phone' ? list.value.signs : origin) + path)}
                  <details>
                    <summary>Show the code</summary>
                    <a href={link} target="_blank"><QrCode text={link} label="Code for {title}" /></a>
                  </details>
                {/if}
              {/if}
            </div>
          </li>
        {/each}
      </ul>
    {/snippet}
  </Paged>
  <AddressChoice bind:origin />
{/if}

<style>
  ul {
    gap: 0.35rem;
  }
  li {
    --light: var(--good);
    display: flex;
    gap: 0.7rem;
    padding: 0.5rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .red {
    --light: var(--danger);
    border-color: var(--light);
  }
  .light {
    flex: none;
    width: 1.5rem;
    height: 1.5rem;
    border-radius: 50%;
    background: var(--light);
    color: var(--on-accent);
    font-weight: 800;
    text-align: center;
  }
  li div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    gap: 0.35rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  p {
    margin: 0;
  }
  strong {
    margin-right: 0.4em;
  }
  details a {
    display: block;
    width: 12rem;
    max-width: 100%;
  }
</style>
