<script lang="ts">
  import { upTo } from '../../../server/common/public/numbers.ts';
  import { listed } from '../../../server/common/public/words.ts';
  import type { Prompt } from '../../../server/games/new-galena/view-types.ts';
  import { bringIntoView } from '../../shell/bring-into-view.ts';
  import type { LiveTable } from '../../shell/live-table.svelte.ts';
  import { OrderDraft } from '../order-draft.ts';
  import { looksLikeFreighter } from './standing.ts';

  const { table, prompt }: { table: LiveTable; prompt: Prompt } = $props();

  // svelte-ignore state_referenced_locally (made afresh for each order)
  const draft = new OrderDraft<Record<string, number>>(table, prompt.seat, {});
  /** For each ship, its group; 0 is none, and for a warp attempt 1 is yes. */
  const picked = $derived(draft.value);

  const fleet = $derived(prompt.form === 'choice' ? [] : prompt.ships);
  const ships = $derived(fleet.filter(({ barred }) => !barred));
  const bars = $derived([...new Set(fleet.flatMap(({ barred }) => barred ?? []))]);
  const pickOf = (id: string): number => picked[id] ?? suggestedFor(id);

  /** The form opens on a sound plan: freighters run, they flee together, and one raider goes after each group. */
  function suggestedFor(id: string): number {
    if (prompt.form !== 'pursue') return Number(prompt.form === 'groups' || looksLikeFreighter(id));
    const group = ships.findIndex((ship) => ship.id === id) + 1;
    return group <= prompt.groups ? group : 0;
  }

  const chosen = $derived(ships.filter(({ id }) => pickOf(id) > 0).map(({ id }) => id));
  const used = $derived([...new Set(chosen.map(pickOf))].sort((a, b) => a - b));
  const options = $derived.by(() => {
    if (prompt.form === 'pursue') return [0, ...upTo(prompt.groups)];
    return upTo(Math.min(ships.length, Math.max(...used, 0) + 1));
  });

  const order = $derived.by(() => {
    if (prompt.form === 'groups') {
      const groups = used.map((group) => chosen.filter((id) => pickOf(id) === group).join(' '));
      return { label: used.length > 1 ? `Flee in ${used.length} groups` : 'Flee together', words: groups.join(' / ') };
    }
    if (chosen.length === 0) return { label: 'All ships stay', words: 'none' };
    if (prompt.form === 'warp') return { label: `Try for warp with ${chosen.length}`, words: chosen.join(' ') };
    return { label: `Give chase with ${chosen.length}`, words: chosen.map((id) => `${id} ${pickOf(id)}`).join(' ') };
  });
</script>

<section class="panel stack" aria-label="{prompt.title} ({prompt.seat})" {@attach bringIntoView}>
  <h2>{prompt.title}</h2>
  <p>{prompt.text}</p>
  {#if prompt.form === 'choice'}
    <div class="choices">
      {#each prompt.choices as { label, line } (line)}<button class="big" onclick={() => draft.send(line)}>
          {label}
        </button>{/each}
    </div>
  {:else}
    {#if prompt.form === 'warp'}
      <div class="choices" style:--column="16rem">
        {#each ships as { id, name, note } (id)}
          <label>
            <input
              type="checkbox"
              checked={chosen.includes(id)}
              onchange={(event) => (picked[id] = +event.currentTarget.checked)}
            />
            <span>{name} <small>{note}</small></span>
          </label>
        {/each}
      </div>
    {:else}
      {#each ships as { id, name, note } (id)}
        <div class="row ship" role="group" aria-label={name}>
          <span>{name} <small class="muted">{note}</small></span>
          {#each options as group (group)}
            <button aria-pressed={pickOf(id) === group} onclick={() => (picked[id] = group)}>
              {group ? `Group ${group}` : 'Stay'}
            </button>
          {/each}
        </div>
      {/each}
    {/if}
    <button class="primary big" onclick={() => draft.send(`${prompt.form} ${order.words}`)}>{order.label}</button>
    {#each bars as bar (bar)}
      <p class="muted">{listed(fleet.filter(({ barred }) => barred === bar).map(({ name }) => name))}: {bar}.</p>
    {/each}
  {/if}
</section>

<style>
  section {
    --seat: var(--accent);
  }
  /* A long fleet would push it off a phone's screen. */
  .primary {
    position: sticky;
    bottom: 0.4rem;
  }
  label {
    padding-block: 0.2rem;
    line-height: 1.2;
  }
  small {
    display: block;
  }
  .ship {
    gap: 0.3rem;
  }
  .ship > span {
    flex: 1 1 12rem;
  }
</style>
