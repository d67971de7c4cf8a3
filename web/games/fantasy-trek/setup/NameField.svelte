<script lang="ts" module>
  import { attempt } from '../../../shell/toasts.svelte.ts';
  import { loadPlayers, type RankedPlayer } from '../profiles.ts';

  // Asked for once, however many fields a form has.
  let players = $state.raw<RankedPlayer[]>([]);
  void attempt(loadPlayers()).then((loaded) => (players = loaded ?? []));
</script>

<script lang="ts">
  import { MAX_NAME_LENGTH } from '../../../../server/common/public/limits.ts';
  import { nameKey } from '../../../../server/common/public/words.ts';

  /** A player's name, with the known ones offered and the rank of whoever is chosen. */
  let { label, name = $bindable() }: { label: string; name: string } = $props();

  const list = $props.id();
  const known = $derived(players.find((player) => nameKey(player.name) === nameKey(name)));
</script>

<label class="field">
  <span>
    {label}
    {#if known}<span class="good">{known.rank.name}, {known.xp} XP</span>{/if}
  </span>
  <input
    bind:value={name}
    {list}
    maxlength={MAX_NAME_LENGTH}
    placeholder="Optional: earns experience"
    autocomplete="off"
  />
</label>
<datalist id={list}>
  {#each players as player, index (index)}<option value={player.name}></option>{/each}
</datalist>
