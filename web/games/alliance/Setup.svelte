<script lang="ts">
  import { MAX_NAME_LENGTH } from '../../../server/common/public/limits.ts';
  import { quote } from '../../../server/engine/public/line.ts';
  import { upTo } from '../../../server/common/public/numbers.ts';
  import {
    FEWEST_CAPTAINS,
    formatCard,
    MOST_CAPTAINS,
    TALLIES,
    USUAL_ENEMY,
    usualCard,
  } from '../../../server/games/alliance/public/view.ts';
  import type { Profile } from '../../../server/store/profiles.ts';
  import { api } from '../../shell/api.ts';
  import { Draft } from '../../shell/draft.svelte.ts';
  import Stepper from '../../shell/Stepper.svelte';
  import type { SetupProps } from '../list.ts';
  import CardFields from './CardFields.svelte';
  import LayoutFields from './LayoutFields.svelte';

  const { game, onchange }: SetupProps = $props();

  const REFEREES = [
    {
      line: 'command flies',
      label: 'One of the players',
      hint: 'Command’s page reports for every ship, and shows no secrets.',
    },
    { line: '', label: 'A referee', hint: 'Command does not fly, and sees the secrets.' },
    { line: 'computer command', label: 'Nobody', hint: 'Each captain reports from a phone.' },
  ];

  // svelte-ignore state_referenced_locally (the start page makes a new form for each game)
  const form = new Draft(`setup.${game}`, {
    count: FEWEST_CAPTAINS,
    captains: upTo(MOST_CAPTAINS).map((number) => ({ number, player: '', card: usualCard(number) })),
    enemy: USUAL_ENEMY,
    referee: REFEREES[0]!.line,
    scaled: false,
    realDice: false,
  }).value;
  let layout = $state.raw<string[]>([]);
  let veterans = $state.raw<Profile[]>([]);

  const crew = $derived(form.captains.slice(0, form.count));
  const isTides = $derived(game === 'strange-tides');

  void api<Profile[]>('players').then((players) => (veterans = players.filter(({ tallies }) => TALLIES.xp in tallies)));

  $effect(() => {
    onchange([
      `captains ${form.count}`,
      ...crew.map(({ number, card }) => `ship captain-${number} ${formatCard(card)}`),
      ...crew
        .filter(({ player }) => player.trim())
        .map(({ number, player }) => `player captain-${number} ${quote(player)}`),
      ...(isTides ? [`enemy ${formatCard(form.enemy)}`, `interlopers ${form.scaled ? 'scaled' : 'all'}`] : []),
      ...layout,
      ...(form.realDice ? ['real-dice'] : []),
      form.referee,
    ]);
  });
</script>

<div class="row">
  <Stepper label="Captains" bind:value={form.count} min={FEWEST_CAPTAINS} max={MOST_CAPTAINS} />
  <p class="muted">Copy each ship’s figures from its card. A named player keeps experience.</p>
</div>
<div class="columns">
  {#each crew as captain (captain.number)}
    <fieldset class="panel stack" data-seat="blue">
      <legend>Captain {captain.number}</legend>
      <label class="field">
        Player <input bind:value={captain.player} maxlength={MAX_NAME_LENGTH} list="veterans" autocomplete="off" />
      </label>
      <CardFields bind:card={captain.card} />
    </fieldset>
  {/each}
  {#if isTides}
    <fieldset class="panel stack" data-seat="red">
      <legend>Interlopers</legend>
      <CardFields bind:card={form.enemy} />
      <label><input type="checkbox" bind:checked={form.scaled} /> One for every two captains, not all three</label>
    </fieldset>
  {/if}
</div>
<fieldset class="choices">
  <legend>Who is Command?</legend>
  {#each REFEREES as { line, label, hint } (label)}
    <label>
      <input type="radio" value={line} bind:group={form.referee} /><span>{label} <small>{hint}</small></span>
    </label>
  {/each}
</fieldset>
<label><input type="checkbox" bind:checked={form.realDice} /> We roll the mission’s dice ourselves</label>
<LayoutFields {game} onchange={(lines) => (layout = lines)} />

<datalist id="veterans">
  {#each veterans as { name }, index (index)}<option value={name}></option>{/each}
</datalist>
{#if veterans.length > 0}
  <details>
    <summary>Alliance experience</summary>
    <table>
      <thead><tr><th>Player</th><th>Missions</th><th>Alliance XP</th></tr></thead>
      <tbody>
        {#each veterans as { name, tallies }, index (index)}
          <tr>
            <th scope="row" style:overflow-wrap="anywhere">{name}</th>
            <td>{tallies[TALLIES.missions]}</td>
            <td>{tallies[TALLIES.xp]}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </details>
{/if}
