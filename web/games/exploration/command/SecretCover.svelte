<!-- Covers Command's screen with what one Captain may know, and stays up until Command has the screen back. -->
<script lang="ts">
  import type { Entry } from '../../../../server/games/exploration/public/entry.ts';
  import { nameOf, type Captain } from '../../../../server/games/exploration/public/ship.ts';
  import type { View } from '../../../../server/games/exploration/public/view.ts';
  import { LiveTable } from '../../../shell/live-table.svelte.ts';
  import { Deductions } from '../captain/deductions.ts';
  import OwnChart from '../captain/OwnChart.svelte';
  import { Game } from '../game.svelte.ts';

  const { table, captain, onclose }: { table: LiveTable; captain: Captain; onclose: () => void } = $props();

  // It joins as that Captain, so the bridge decides what is shown.
  // svelte-ignore state_referenced_locally (another Captain gets another cover)
  const seat = new LiveTable<View, Entry>(table.id, table.token, captain);
  $effect(() => () => seat.close());

  let hints = $state(true);
  let read = $state(false);
  const game = $derived(seat.hello && new Game(seat));
  const messages = $derived(game?.entries.filter(({ secret }) => secret).slice(-5) ?? []);
  const title = $derived(read ? 'Turn the screen back to Command' : `For ${nameOf(captain)} Captain’s eyes only`);
</script>

<dialog
  data-seat={captain}
  aria-label={title}
  closedby="none"
  oncancel={(event) => event.preventDefault()}
  onclose={({ currentTarget: dialog }) => dialog.isConnected && dialog.showModal()}
  {@attach (dialog) => dialog.showModal()}
>
  <div class="columns" style:--column="22rem">
    <div class="stack">
      <h2>{title}</h2>
      {#if read}
        <button class="big" onclick={onclose}>I am Command</button>
      {:else}
        <p class="position"><span class="visually-hidden">Your position is</span> {game?.view.own?.at}</p>
        <button class="primary big" onclick={() => (read = true)}>Got it</button>
        {#each messages.toReversed() as message (message)}
          <p class="notice">{message.text}</p>
        {/each}
      {/if}
    </div>
    {#if game && !read}
      <OwnChart
        {game}
        {captain}
        deduced={{ known: new Deductions(game.board, captain).after(game.entries) }}
        bind:hints
      />
    {/if}
  </div>
</dialog>

<style>
  dialog {
    width: min(76rem, 100vw);
    border: 0;
    background: var(--bg);
  }
  dialog::backdrop {
    background: var(--bg);
  }
  .columns {
    align-items: center;
  }
  h2 {
    color: var(--seat);
    font-size: 1.7rem;
    text-align: center;
  }
  .big {
    align-self: center;
    min-width: 12rem;
  }
  .position {
    min-height: 1em;
    color: var(--seat);
    font: 600 clamp(3rem, 10vw, 7rem) / 1 var(--font-display);
    text-align: center;
  }
</style>
