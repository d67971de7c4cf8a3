<script lang="ts">
  import type { Moment } from '../../../server/engine/public/moment.ts';
  import { TABLE } from '../../../server/engine/public/seat.ts';
  import type { View } from '../../../server/games/new-galena/view-types.ts';
  import Consoles from '../../consoles/Consoles.svelte';
  import ChoiceButton from '../../shell/ChoiceButton.svelte';
  import Later from '../../shell/Later.svelte';
  import type { LiveTable } from '../../shell/live-table.svelte.ts';
  import Log from '../../shell/Log.svelte';
  import StepBar from '../../shell/StepBar.svelte';
  import PhoneMoments from '../../stage/PhoneMoments.svelte';
  import Primer from '../../stage/Primer.svelte';
  import RaceLine from '../../stage/RaceLine.svelte';
  import { Show } from '../../stage/show.svelte.ts';
  import SoundButton from '../../stage/SoundButton.svelte';
  import Chase from './Chase.svelte';
  import Fleet from './Fleet.svelte';
  import ForcesEditor from './ForcesEditor.svelte';
  import OrderForm from './OrderForm.svelte';
  import { goalOf, lanesOf } from './standing.ts';
  import StarMap from './StarMap.svelte';

  // Every seat loads this page, so it must spell out no rule: whatever it says of one comes from the view.
  const { table }: { table: LiveTable<View> } = $props();

  // svelte-ignore state_referenced_locally (another table gets another page)
  const show = new Show(table);
  const result = $derived(table.status.result);
  // A table that was ended early keeps the view of a game under way.
  const endedEarly = $derived(result && !table.view.result);
  const view = $derived(endedEarly ? { ...table.view, step: 'Ended', desk: undefined, prompts: [] } : table.view);
  const { turn, step, phase, desk, sides, prompts, sealed, briefing, disclosed, field } = $derived(view);
  const awaited = $derived(sides.filter((side) => side.awaited).map(({ seat }) => seat));
  const ownFirst = $derived(sides.toSorted((a, b) => Number(b.seat === table.seat) - Number(a.seat === table.seat)));
  const opening = $derived(turn === 1 && phase === 'combat');
  const fresh = $derived(opening && !table.log.some(({ moment }) => moment));
  const send = (line: string): Promise<boolean> => table.send(line);
</script>

{#snippet art({ art, seat }: Moment)}
  {#await import('./RaidArt.svelte') then { default: RaidArt }}<RaidArt {art} {seat} />{/await}
{/snippet}

{#snippet guide()}
  {#await import('./Guide.svelte') then { default: Guide }}<Guide />{/await}
{/snippet}

<!-- The display sees the last moments out before it shows the podium. -->
{#if result && !(table.seat === TABLE && show.playing)}
  {#await import('./Finale.svelte') then { default: Finale }}<Finale {table} />{/await}
{:else if table.seat === TABLE}
  {#await import('./RaidDisplay.svelte') then { default: RaidDisplay }}
    <RaidDisplay {view} {show} {fresh} {art} {guide} />
  {/await}
{:else if !desk}
  <PhoneMoments {show} {art} myTurn={prompts.length > 0} />
{/if}

{#if table.seat !== TABLE}
  <div class="page wide stack">
    {#if !result}
      <StepBar count="Turn {turn}" {step} log={table.log}>
        {#each desk?.steps ?? [] as { label, line } (line)}
          {#if desk?.outlook}
            <ChoiceButton
              class="primary"
              {label}
              note={desk.outlook}
              choices={[{ label: 'Declare the result', line }]}
              {send}
            />
          {:else}
            <button class="primary" onclick={() => send(line)}>{label}</button>
          {/if}
        {/each}
      </StepBar>
      <Primer goal={goalOf(view, table.seat)} fresh={fresh && !desk} {guide} />
      <RaceLine {table} lanes={lanesOf(view)} moving={awaited} />
      {#if phase === 'combat'}
        <p>
          {desk
            ? 'The players move and fire on the map. Enter each hit on its ship below, then end combat.'
            : 'Move and fire on the hex map, and tell Command each hit. This page calls you when it needs an order.'}
        </p>
      {/if}
    {/if}
    {#each disclosed as rule (rule)}<p class="notice">{rule}</p>{/each}
    {#if awaited.length > 0 && !result && !awaited.includes(table.seat)}
      <p class="muted">Waiting for {awaited.map((seat) => table.name(seat)).join(', ')}.</p>
    {/if}

    {#if desk?.forces}{#key table.status.decision}<ForcesEditor {table} form={desk.forces} />{/key}{/if}

    <div class="with-aside">
      <div class="stack">
        {#each prompts as prompt (`${prompt.seat} ${table.status.decision}`)}
          {#if desk}
            <details>
              <summary>Answer for {table.label(prompt.seat)}</summary>
              <OrderForm {table} {prompt} />
            </details>
          {:else}
            <OrderForm {table} {prompt} />
          {/if}
        {/each}
        {#each sealed as { seat, text } (seat)}<p class="notice">{table.label(seat)} has answered: {text}.</p>{/each}
        {#each desk?.rulings ?? [] as { label, line, warning } (line)}
          <ChoiceButton class="danger" {label} note={warning} choices={[{ label: 'Rule it so', line }]} {send} />
        {/each}
        <Chase {view} />
        {#if opening && !desk}{@render briefed()}{/if}
        {#each ownFirst as side (side.seat)}<Fleet {view} {side} name={table.name(side.seat)} {send} />{/each}
        <Consoles {table} only={sides.find(({ seat }) => seat === table.seat)?.seat} />
      </div>
      <div class="stack">
        {#if opening}<StarMap {field} />{/if}
        <Later><Log entries={table.log} /></Later>
        {#if desk}
          <details>
            <summary>For Command’s eyes only</summary>
            {#each desk.notes as { title, text } (title)}<p><b>{title}.</b> {text}</p>{/each}
          </details>
        {/if}
        {#if !opening || desk}
          <details>
            <summary>Briefing</summary>
            {@render briefed()}
          </details>
        {/if}
      </div>
    </div>
    <div><SoundButton speaker={show.speaker} /></div>
  </div>
{/if}

{#snippet briefed()}
  <section class="panel">
    <h2>Briefing</h2>
    {#each briefing as paragraph, index (index)}<p>{paragraph}</p>{/each}
  </section>
{/snippet}

<style>
  /* A name can be one word of 40 letters. */
  .page {
    overflow-wrap: anywhere;
  }
  .page :global(table) {
    overflow-wrap: normal;
  }
</style>
