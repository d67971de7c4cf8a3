<script lang="ts">
  import type { LogEntry } from '../../server/engine/public/log.ts';

  /** A seat's log, newest first. Only the latest entries are drawn until more are asked for. */
  const { entries, title = 'Log' }: { entries: readonly LogEntry[]; title?: string } = $props();

  let count = $state(30);
  const latest = $derived(entries.slice(-count).reverse());
</script>

<section class="panel">
  <h2>{title}</h2>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="scroll" tabindex="0" role="log" aria-label={title}>
    {#each latest as entry (entry)}
      {#if entry.text}<p>{entry.text}</p>{/if}
    {:else}
      <p class="muted">Nothing has happened yet.</p>
    {/each}
    {#if latest.length < entries.length}<button class="quiet" onclick={() => (count *= 2)}>Earlier</button>{/if}
  </div>
</section>

<style>
  p {
    margin: 0;
    padding: 0.3rem 0;
    border-bottom: 1px solid var(--line);
    color: var(--muted);
    overflow-wrap: anywhere;
  }
  p:first-child {
    color: var(--text);
  }
</style>
