<script lang="ts">
  import { parseFrame } from '../../firmware-protocol/lamps.ts';
  import { MOOD_WORDS, type ConsoleView, type PegMove } from '../../server/console/public/views.ts';
  import { COMMAND, type SeatId } from '../../server/engine/public/seat.ts';
  import type { LiveTable } from '../shell/live-table.svelte.ts';
  import Faceplate from './Faceplate.svelte';
  import Health from './Health.svelte';
  import { LiveConsoles } from './live-consoles.svelte.ts';

  /** Every player's console, or `only` one seat's. Simulated boards run for as long as this is on a page. */
  const { table, only }: { table: Pick<LiveTable, 'id' | 'token' | 'hello' | 'lockedOut'>; only?: SeatId } = $props();

  /** The seats whose display and keys are unfolded. */
  const opened = $state<Record<SeatId, boolean>>({});
  const whole = $derived(Object.values(opened).includes(true));
  const consoles = new LiveConsoles(() => ({ table, only, whole }));
  const views = $derived(consoles.views);
  const players = $derived(table.hello.players.filter(({ id }) => views[id] && (!only || id === only)));

  const mayTouch = ({ seat, simulated }: ConsoleView): boolean =>
    simulated && table.hello.held.some((held) => held === seat || held === COMMAND);

  function movePeg(move: PegMove): void {
    consoles.send({ seat: move.seat, byHand: true });
    consoles.send(move);
  }
</script>

{#if players.length > 0}
  <div class="columns consoles" style:--column="14rem">
    {#each players as { id: seat, label } (seat)}
      {const view = $derived(views[seat]!)}
      {const { lamps, mood } = $derived(parseFrame(view.frame)!)}
      <div class={['panel stack', mood]} data-seat={seat} role="group" aria-label="{label} console">
        <div class="row spread">
          <span class="caption">{label}</span>
          {#if view.byHand && mayTouch(view)}
            <button class="quiet" onclick={() => consoles.send({ seat, byHand: false })}>Seat my pegs for me</button>
          {/if}
          {#if MOOD_WORDS[mood]}<span class="badge">{MOOD_WORDS[mood]}</span>{/if}
        </div>
        <Faceplate
          {lamps}
          pegs={view.pegs}
          labels={table.hello.panelLabels}
          pulsing={mood === 'identify'}
          onpeg={mayTouch(view) ? (hole, present) => movePeg({ seat, hole, present }) : undefined}
        />
        <div class="words">
          {#each view.mismatches as mismatch (mismatch)}<p class="mismatch">{mismatch}</p>{/each}
          {#if view.helm}<p>{view.helm}</p>{/if}
          <Health health={view.health} />
        </div>
        {#if mayTouch(view)}
          <details bind:open={opened[seat]}>
            <summary>Display and keys</summary>
            {#if opened[seat]}
              {#await import('./Controls.svelte') then { default: Controls }}
                <Controls text={view.text} sound={view.sound} onkey={(key) => consoles.send({ seat, key })} />
              {/await}
            {/if}
          </details>
        {/if}
      </div>
    {/each}
  </div>
{/if}

<style>
  .panel {
    gap: 0.3rem;
    max-width: 36rem;
    padding: 0.45rem 0.6rem;
  }
  .row {
    min-height: 1.5rem;
  }
  .badge {
    padding-block: 0;
    color: var(--mood, var(--seat, var(--text)));
  }
  .alert {
    --mood: var(--danger);
  }
  .victory {
    --mood: var(--good);
  }
  .turn,
  .alert,
  .victory {
    box-shadow: 0 0 0 2px var(--mood, var(--seat, var(--edge)));
  }
  .words {
    font-size: 0.85rem;
    line-height: 1.25;
  }
  details {
    padding: 0;
    border: 0;
  }
  summary {
    color: var(--muted);
    font-size: 0.85rem;
  }
  p {
    margin: 0;
  }
  .mismatch {
    color: var(--warning);
    font-weight: 600;
  }
</style>
