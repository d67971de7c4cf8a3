<script lang="ts">
  import { COMMAND, TABLE, type SeatId } from '../../server/engine/public/seat.ts';
  import { gamePages } from '../games/list.ts';
  import { hostKey } from '../shell/api.ts';
  import Dialog from '../shell/Dialog.svelte';
  import { download } from '../shell/files.ts';
  import LargeText from '../shell/LargeText.svelte';
  import type { LiveTable } from '../shell/live-table.svelte.ts';
  import { attempt } from '../shell/toasts.svelte.ts';
  import { hidesBetweenTurns } from './sharing.ts';

  const { table, onseat, onclose }: { table: LiveTable; onseat: (seat: SeatId) => void; onclose: () => void } =
    $props();

  const { game, held, realDice } = $derived(table.hello);
  const { result, paused } = $derived(table.status);
  const isCommand = $derived(held.includes(COMMAND));
  let typed = $state('');

  async function saveRecord(): Promise<void> {
    const record = await attempt(table.record());
    if (record) download(`${game}-${table.id}.txt`, record);
  }

  function send(line: string): void {
    onclose();
    void table.send(line);
  }
</script>

<Dialog label="Menu" {onclose}>
  <div class="row spread">
    <h2>Menu</h2>
    <button class="quiet" onclick={onclose}>Close</button>
  </div>
  {#if hidesBetweenTurns(table.hello)}
    {#if table.seat !== TABLE && !result}<button onclick={() => onseat(TABLE)}>Hide my page</button>{/if}
  {:else if held.length > 1}
    <div class="row" role="group" aria-label="Seat">
      {#each held as seat (seat)}
        <button aria-pressed={seat === table.seat} onclick={() => onseat(seat)}>{table.label(seat)}</button>
      {/each}
    </div>
  {/if}
  <LargeText />
  {#if gamePages[game]}<a class="button" href="/rules/{gamePages[game].rules}" target="_blank">Rules</a>{/if}
  {#if hostKey()}<a class="button" href="/table/{table.id}">Seat links and QR codes</a><a class="button" href="/">
      New and saved games
    </a>{/if}
  {#if isCommand || result}<button onclick={saveRecord}>Download the record</button>{/if}
  {#if !result && table.seat !== TABLE && (isCommand || realDice)}
    <label class="row">
      <input type="checkbox" bind:checked={table.rollsRealDice} /> I roll real dice
    </label>
  {/if}
  {#if isCommand && !result}
    <form class="row" onsubmit={() => send(typed)}>
      <input
        bind:value={typed}
        aria-label="A record line"
        placeholder="Any record line"
        required
        autocapitalize="off"
      />
      <button>Enter</button>
    </form>
    <button onclick={() => send(paused ? 'resume' : 'pause')}>{paused ? 'Resume' : 'Pause'}</button>
    <button class="danger" onclick={() => confirm('End this game for everybody, with no winner?') && send('end-table')}>
      End the game
    </button>
  {/if}
</Dialog>
