<!-- Private messages, coordinate checks and corrections. Every correction goes in the log. -->
<script lang="ts">
  import { quote } from '../../../../server/engine/public/line.ts';
  import { nameOf, SYSTEMS, type Captain, type System } from '../../../../server/games/exploration/public/ship.ts';
  import { spaceOf } from '../chart/scene.ts';
  import type { Game } from '../game.svelte.ts';
  import LineForm from '../steps/LineForm.svelte';

  const { game }: { game: Game } = $props();

  const SYSTEM_NAMES: Record<System, string> = {
    shields: 'Shields working',
    primary: 'Primary engine working',
    secondary: 'Secondary engine working',
    torpedoes: 'Torpedoes armed',
  };

  const { view } = $derived(game);
  let chosen = $state<Captain>();
  const captain = $derived(chosen ?? view.captains[0]!);
  const name = $derived(nameOf(captain));
  const ship = $derived(view.ships?.[captain]);

  const correct = (words: string): Promise<boolean> => game.send(`correct ${words}`);

  function flip(system: System): void {
    const [on, off] = system === 'torpedoes' ? ['armed', 'unarmed'] : ['up', 'down'];
    correct(`${captain} ${system} ${view.consoles[captain]![system] ? off : on}`);
  }
</script>

<section class="panel stack">
  <h2>Messages and corrections</h2>
  <div class="row" role="group" aria-label="For which Captain">
    {#each view.captains as each (each)}
      <button aria-pressed={each === captain} onclick={() => (chosen = each)}>{nameOf(each)}</button>
    {/each}
  </div>
  <LineForm
    name="message"
    label="Private message to {name}"
    button="Tell"
    onsubmit={(text) => game.send(`tell ${captain} ${quote(text)}`)}
  />
  <details>
    <summary>Check coordinates</summary>
    <div class="stack">
      <div class="row">
        <button onclick={() => game.send(`check ${captain}`)}>Ask {name}</button>
        <button onclick={() => game.send('check all')}>Ask everybody</button>
      </div>
      {#if ship?.mustConfirm}
        <LineForm
          name="position"
          label="Waiting for {name}. With no phone, type what they wrote"
          button="Compare"
          onsubmit={(text) => game.send(`confirm ${captain} ${text}`)}
        />
      {/if}
    </div>
  </details>
  <details>
    <summary>Correct a mistake</summary>
    <div class="stack">
      <LineForm
        name="ship"
        label="{name}’s position"
        button="Move ship"
        placeholder={ship?.at}
        onsubmit={(at) => correct(`${captain} at ${at}`)}
      />
      <div class="row" role="group" aria-label="{name}’s systems">
        {#each SYSTEMS as system (system)}
          <button aria-pressed={view.consoles[captain]![system]} onclick={() => flip(system)}>
            {SYSTEM_NAMES[system]}
          </button>
        {/each}
      </div>
      <div class="row" role="group" aria-label="Planets that {name} has won">
        {#each spaceOf(view, captain)?.planets ?? [] as at, index (at)}
          {const won = $derived(ship?.found.includes(index + 1))}
          <button aria-pressed={won} onclick={() => correct(`${captain} planet ${index + 1} ${won ? 'lost' : 'won'}`)}>
            Planet {index + 1}
          </button>
        {/each}
      </div>
      {#if view.borg}
        <LineForm
          name="borg"
          label="The Borg’s position"
          button="Move Borg"
          placeholder={view.borg}
          onsubmit={(at) => correct(`borg ${at}`)}
        />
      {/if}
      {#if view.q}
        <LineForm
          name="new-q"
          label="The Q cell"
          button="Move Q"
          placeholder={view.q}
          onsubmit={(at) => correct(`q ${at}`)}
        />
      {/if}
    </div>
  </details>
</section>
