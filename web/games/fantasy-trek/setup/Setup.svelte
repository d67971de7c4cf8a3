<script lang="ts">
  import { quote } from '../../../../server/engine/public/line.ts';
  import { bySide, SIDE_NAMES, SIDES, type Side } from '../../../../server/games/fantasy-trek/public/ships.ts';
  import { Draft } from '../../../shell/draft.svelte.ts';
  import { colourOf } from '../../../stage/looks.ts';
  import type { SetupProps } from '../../list.ts';
  import FleetPicker from './FleetPicker.svelte';
  import NameField from './NameField.svelte';
  import RadioPanel from './RadioPanel.svelte';

  const { game, onchange }: SetupProps = $props();

  const DUELS = [
    {
      name: 'Long duel',
      note: 'Our house rule: 2 power a turn for weapons, and half-strength micros',
      lines: ['weapon-limit 2', 'micros half'],
    },
    { name: 'Half-strength micros', note: "The author's own later idea", lines: ['micros half'] },
    { name: 'As logged', note: 'One full volley can end it on turn 1', lines: [] },
  ];

  /** Each is made of the set-up lines that lay out a game in progress. */
  const SHORT_GAMES: Partial<Record<string, { note: string; lines: string[] }>> = {
    'sector-assault': {
      note: '20 turns, from a home shipyard with 12 ships each',
      lines: [
        'turn 131',
        ...SIDES.flatMap((side) => {
          const home = side === 'federation' ? 1 : 5;
          return [`holds ${side} ${home}`, `yard ${side} ${home}`, `fleet ${side} 12`];
        }),
      ],
    },
    'eyes-on-the-prize': {
      note: 'The artifact is 8 moves away, and 12 ships each set out at once',
      lines: ['turn 2', 'artifact k11', ...SIDES.map((side) => `fleet ${side} 12`)],
    },
  };

  const shortGame = $derived(SHORT_GAMES[game]);
  const heavy = $derived(game === 'heavy-combat');
  // svelte-ignore state_referenced_locally (the start page makes a new form for each game)
  const { sides, options } = new Draft(`setup.${game}`, {
    // Between two lone cruisers the first volley often settles it.
    sides: bySide((side) => ({ computer: side === 'klingon', name: '', fleet: ['CA', 'CL', 'DD'] })),
    options: { referee: false, realDice: false, rankBonus: true, ruthless: false, duel: 0, full: false },
  }).value;

  function sideLines(side: Side): (string | false)[] {
    const { computer, name, fleet } = sides[side];
    return [
      computer && `computer ${side}${heavy && options.ruthless ? ' ruthless' : ''}`,
      !computer && name.trim() !== '' && `player ${side} ${quote(name.trim())}`,
      game === 'simple-combat' && `ships ${side} ${fleet.join(' ')}`,
    ];
  }

  $effect(() => {
    const lines = [
      ...SIDES.flatMap(sideLines),
      ...(heavy ? DUELS[options.duel]!.lines : [!options.rankBonus && 'rank-bonus off']),
      ...(shortGame && !options.full ? shortGame.lines : []),
      !options.referee && 'computer command',
      options.realDice && 'real-dice',
    ];
    onchange(lines.filter((line) => line !== false));
  });
</script>

<div class="columns">
  {#each SIDES as side (side)}
    <fieldset class="panel" style:--seat={colourOf(side)}>
      <legend>{SIDE_NAMES[side]}</legend>
      <div class="stack">
        <div class="choices" style:--column="8rem">
          <label><input type="radio" name={side} value={false} bind:group={sides[side].computer} /> A person</label>
          <label><input type="radio" name={side} value={true} bind:group={sides[side].computer} /> The computer</label>
        </div>
        {#if !sides[side].computer}<NameField label="Name" bind:name={sides[side].name} />{/if}
        {#if game === 'simple-combat'}<FleetPicker {side} bind:fleet={sides[side].fleet} />{/if}
      </div>
    </fieldset>
  {/each}
</div>

{#if shortGame}
  <RadioPanel
    legend="Length"
    options={[
      { value: false, name: 'Short game', note: shortGame.note },
      { value: true, name: 'Full campaign', note: 'As its author wrote it: up to 150 turns, from six ships each' },
    ]}
    bind:chosen={options.full}
  />
{/if}

{#if heavy}
  <RadioPanel legend="Weapons" options={DUELS.map((duel, value) => ({ ...duel, value }))} bind:chosen={options.duel} />
{/if}

{#snippet checkbox(option: 'referee' | 'realDice' | 'ruthless' | 'rankBonus', name: string, note: string)}
  <label><input type="checkbox" bind:checked={options[option]} /><span>{name} <small>{note}</small></span></label>
{/snippet}

<fieldset class="panel">
  <legend>Table</legend>
  <div class="choices">
    {@render checkbox('referee', 'A referee', 'Somebody sits as Command')}
    {@render checkbox('realDice', 'Real dice', 'Type in what you roll')}
    {#if heavy}
      {@render checkbox('ruthless', 'Ruthless computer', 'It fires all that it can')}
    {:else}
      {@render checkbox('rankBonus', 'Rank bonus', 'Rank makes ships tougher')}
    {/if}
  </div>
</fieldset>
