<script lang="ts">
  import type { Action } from '../../../server/engine/public/seat.ts';
  import type { ShipView } from '../../../server/games/new-galena/view-types.ts';
  import Dialog from '../../shell/Dialog.svelte';

  interface Props {
    ship: ShipView;
    /** The other side's ships in its battle. */
    foes: ShipView[];
    switches: Action[];
    send: (line: string) => Promise<boolean>;
    onclose: () => void;
  }
  const { ship, foes, switches, send, onclose }: Props = $props();

  let engines = $state<number | null>(null);
  let superstructure = $state<number | null>(null);
  let by = $state<string[]>([]);

  const credit = $derived(by.length === 1 ? ` by ${by[0]}` : '');

  function report(line: string): void {
    void send(line);
    onclose();
  }
</script>

<Dialog label={ship.name} {onclose}>
  <h2>{ship.name}</h2>
  <form class="row fields" onsubmit={() => report(`damage ${ship.id} ${engines ?? 0} ${superstructure ?? 0}${credit}`)}>
    <label class="field">
      Engines <input type="number" min="-999" max="999" placeholder="0" bind:value={engines} />
    </label>
    <label class="field">
      Superstructure <input type="number" min="-999" max="999" placeholder="0" bind:value={superstructure} />
    </label>
    <button>Enter damage</button>
    <small class="muted">A negative figure repairs.</small>
  </form>
  {#if foes.length > 0}
    <fieldset class="choices" style:--column="9rem">
      <legend>By whom</legend>
      {#each foes as { id, name } (id)}<label><input type="checkbox" value={id} bind:group={by} /> {name}</label>{/each}
    </fieldset>
  {/if}
  <div class="row">
    <button disabled={by.length === 0} onclick={() => report(`capture ${ship.id} by ${by.join(' ')}`)}>Captured</button>
    <button class="danger" disabled={by.length > 1} onclick={() => report(`destroy ${ship.id}${credit}`)}>
      Destroyed
    </button>
    {#each switches as { label, line } (line)}<button onclick={() => report(line)}>{label}</button>{/each}
    <button class="quiet" onclick={onclose}>Cancel</button>
  </div>
</Dialog>
