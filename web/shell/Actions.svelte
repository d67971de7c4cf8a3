<script lang="ts">
  import { quote } from '../../server/engine/public/line.ts';
  import type { Action } from '../../server/engine/public/seat.ts';
  import type { LiveTable } from './live-table.svelte.ts';

  /** The seat's legal actions as buttons. */
  const { table }: { table: LiveTable } = $props();

  $effect(() => table.wantActions());

  async function sendTyped(event: SubmitEvent, { line, input }: Action): Promise<void> {
    const form = event.target as HTMLFormElement;
    const typed = new FormData(form).get('typed') as string;
    if (await table.send(`${line} ${input?.kind === 'text' ? quote(typed) : typed}`)) form.reset();
  }
</script>

<div class="row">
  {#each table.actions as action (action.line + action.label)}
    {#if action.input}
      <form class="row" onsubmit={(event) => sendTyped(event, action)}>
        <input
          name="typed"
          aria-label={action.input.label}
          placeholder={action.input.label}
          required
          autocomplete="off"
        />
        <button>{action.label}</button>
      </form>
    {:else}
      <button onclick={() => table.send(action.line)}>{action.label}</button>
    {/if}
  {:else}
    <p class="muted">Nothing for you to do now.</p>
  {/each}
</div>
