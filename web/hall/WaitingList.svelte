<script lang="ts">
  import { MAX_NAME_LENGTH } from '../../server/common/public/limits.ts';
  import type { Call, WaitingGroup } from '../../server/hall/public/report.ts';
  import { api } from '../shell/api.ts';
  import { Draft } from '../shell/draft.svelte.ts';
  import { timeOfDay } from '../shell/time.ts';

  interface Props {
    groups: WaitingGroup[];
    calls?: Call[];
    onchange: (change: Promise<unknown>) => void;
  }
  const { groups, calls = [], onchange }: Props = $props();

  const isCalled = (id: string): boolean => calls.some(({ group }) => group.id === id);

  const typed = new Draft('waiting-group', '');

  function add(): void {
    onchange(api('hall/waiting', { body: { name: typed.value }, repeatable: true }).then(() => typed.clear()));
  }

  function remove(id: string, name: string): void {
    // A group that is taken off by mistake can only go back on at the end.
    if (isCalled(id) || confirm(`${name} has not been called yet. Take them off the list?`))
      onchange(api(`hall/waiting/${id}`, { method: 'DELETE' }));
  }
</script>

<section class="panel stack">
  <h2>Waiting list</h2>
  {#each groups as { id, name, since } (id)}
    <div class="row spread">
      <p class="grow">
        <bdi>{name}</bdi>
        <span class="muted">since {timeOfDay(since)}</span>
      </p>
      <button aria-label="Done: {name}" onclick={() => remove(id, name)}>Done</button>
    </div>
  {:else}
    <p class="muted">Nobody is waiting.</p>
  {/each}
  <form class="row" onsubmit={add}>
    <input
      bind:value={typed.value}
      aria-label="Group's name"
      placeholder="Ana, party of 3"
      required
      maxlength={MAX_NAME_LENGTH}
    />
    <button>Add</button>
  </form>
</section>
