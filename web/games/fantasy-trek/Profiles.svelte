<script lang="ts">
  import { EXPERIENCE, RANKS } from '../../../server/games/fantasy-trek/public/experience.ts';
  import { BASE_CAPACITY } from '../../../server/games/fantasy-trek/public/ships.ts';
  import HostPage from '../../shell/HostPage.svelte';
  import Paged from '../../shell/Paged.svelte';
  import { loadPlayers, type RankedPlayer } from './profiles.ts';
  import RenamePlayer from './RenamePlayer.svelte';

  let renaming = $state<string>();
  let renames = $state(0);

  function closeDialog(renamed: boolean): void {
    renaming = undefined;
    if (renamed) renames++;
  }
</script>

{#snippet card({ name, xp, rank, tallies }: RankedPlayer)}
  {const next = $derived(RANKS.find((higher) => higher.xp > xp))}
  <section class="panel stack" aria-label={name}>
    <div class="row spread">
      <h2>{name}</h2>
      <span class="badge">{rank.name}</span>
    </div>
    <p><span class="readout">{xp} XP</span> <span class="muted">Ship capacity {BASE_CAPACITY + rank.bonus}</span></p>
    {#if next}
      <label class="field muted">
        {next.xp - xp} more to {next.name}
        <progress value={xp - rank.xp} max={next.xp - rank.xp}></progress>
      </label>
    {/if}
    <table>
      <thead><tr><th>Record</th><th>Count</th><th>XP</th></tr></thead>
      <tbody>
        {#each EXPERIENCE as { tally, label, per } (tally)}
          <tr>
            <td>{label} <small class="muted">({per} a point)</small></td>
            <td>{tallies[tally] ?? 0}</td>
            <td>{Math.floor((tallies[tally] ?? 0) / per)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p>Command College points: <b>{tallies.collegePoints ?? 0}</b></p>
    <button class="quiet" aria-haspopup="dialog" onclick={() => (renaming = name)}>Rename or merge</button>
  </section>
{/snippet}

<HostPage title="Players">
  <h1>Players</h1>
  <p class="muted">
    A player who is named at set-up earns experience in the Fantasy Trek games and at Command College.
    <a href="/rules/command-college">How ranks are earned</a>
  </p>
  {#key renames}{#await loadPlayers() then players}
      <Paged items={players} size={12} label="Find a player" textOf={({ name, rank }) => `${name} ${rank.name}`}>
        {#snippet children(shown)}
          <div class="columns" style:--column="22rem">
            {#each shown as player (player)}
              {@render card(player)}
            {:else}
              <p class="notice">Nobody has played under a name yet.</p>
            {/each}
          </div>
        {/snippet}
      </Paged>
      {#if renaming !== undefined}
        {const others = $derived(players.map(({ name }) => name).filter((name) => name !== renaming))}
        <RenamePlayer name={renaming} {others} onclose={closeDialog} />
      {/if}
    {:catch error}
      <p class="problem">{error.message}</p>
    {/await}{/key}
</HostPage>

<style>
  h2 {
    overflow-wrap: anywhere;
  }
  progress {
    width: 100%;
  }
</style>
