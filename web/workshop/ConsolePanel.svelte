<script lang="ts">
  import { untrack } from 'svelte';
  import { HELM_BUTTONS } from '../../firmware-protocol/helm.ts';
  import type { ConsoleSummary } from '../../server/console/public/views.ts';
  import { PRACTICE_ID, type ConsoleDetail } from '../../server/workshop/public/workshop.ts';
  import { MAX_NAME_LENGTH } from '../../server/common/public/limits.ts';
  import { titled } from '../../server/common/public/words.ts';
  import Faceplate from '../consoles/Faceplate.svelte';
  import { Draft } from '../shell/draft.svelte.ts';
  import { show } from '../shell/toasts.svelte.ts';
  import LineMonitor from './LineMonitor.svelte';
  import type { LiveWorkshop } from './live-workshop.svelte.ts';
  import PixelsForm from './PixelsForm.svelte';
  import SettingsForm from './SettingsForm.svelte';
  import WiringPicture from './WiringPicture.svelte';
  import Wizard from './Wizard.svelte';

  interface Props {
    workshop: LiveWorkshop;
    summary: ConsoleSummary;
    detail: ConsoleDetail;
  }
  const { workshop, summary, detail }: Props = $props();

  const { id } = $derived(detail);
  const tools = $derived(detail.pixels ? ['Pixels', 'Monitor'] : ['Wiring wizard', 'Settings', 'Monitor']);
  // The workbench makes this component afresh for each console.
  const tool = untrack(() => new Draft(`workshop.${id}.tool`, tools[0]!));
  const name = untrack(() => new Draft(`workshop.${id}.name`, ''));
  const practice = $derived(id === PRACTICE_ID);

  async function rename(): Promise<void> {
    if (await workshop.perform({ do: 'name', id, name: name.value })) name.clear();
  }

  async function testLamps(): Promise<void> {
    if (await workshop.perform({ do: 'test-lamps', id })) show('It should show ten green, three blue and one red.');
  }

  /** The list of consoles can be a screen away from this panel, above all on a phone. */
  function comeIntoSight(panel: HTMLElement): void {
    if (workshop.picked !== id) return;
    workshop.picked = undefined;
    panel.scrollIntoView({ block: 'nearest' });
  }
</script>

<section class="panel stack" {@attach comeIntoSight}>
  <h2>{summary.name}</h2>
  <div class="work">
    <div class="stack">
      <Faceplate
        lamps={detail.lamps}
        pegs={detail.pegs}
        onpeg={practice ? (hole, present) => workshop.perform({ do: 'practice-peg', hole, present }) : undefined}
      />
      {#if practice}
        <details open={detail.wizard?.step?.stage === 'helm'}>
          <summary>Its helm</summary>
          <div class="helm">
            {#each HELM_BUTTONS as key (key)}
              <button onclick={() => workshop.perform({ do: 'practice-press', key })}>{titled(key)}</button>
            {/each}
          </div>
        </details>
        <p>Click a hole to put a peg in or take it out.</p>
      {/if}
      <!-- On a phone these would come between the faceplate and the question about it. -->
      {#if !detail.wizard || detail.wizard.ending}
        <p class="muted">
          On {summary.via}. Identity {id}, model {detail.model}, firmware {detail.firmware}.
        </p>
        <form class="name" onsubmit={rename}>
          <input
            aria-label="New name"
            placeholder="New name"
            maxlength={MAX_NAME_LENGTH}
            required
            bind:value={name.value}
          />
          <button>Rename</button>
        </form>
        <button onclick={testLamps}>Light every lamp</button>
      {/if}
    </div>

    <div class="stack">
      <div class="row" role="group" aria-label="Tools">
        {#each tools as label (label)}
          <button aria-pressed={tool.value === label} onclick={() => (tool.value = label)}>{label}</button>
        {/each}
      </div>
      {#if tool.value === 'Monitor'}
        <LineMonitor {workshop} {detail} />
      {:else if detail.pixels}
        <PixelsForm {workshop} {id} map={detail.pixels} />
      {:else if !detail.layout.settings}
        <p>This board's firmware stores no settings, so its wiring is fixed in its program.</p>
      {:else if tool.value === 'Wiring wizard'}
        <Wizard {workshop} {id} wizard={detail.wizard} />
      {:else if detail.settings}
        <SettingsForm {workshop} {detail} stored={detail.settings} />
      {/if}
    </div>
  </div>
  <WiringPicture name={detail.model} label="The guide's wiring for this board" />
</section>

<style>
  h2 {
    overflow-wrap: anywhere;
  }
  .work {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    align-items: start;
  }
  @media (min-width: 75rem) {
    .work {
      grid-template-columns: 17rem minmax(0, 1fr);
    }
  }
  .name {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
  }
  .helm {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.25rem;
    font-size: 0.8rem;
  }
  .helm button {
    min-height: 2rem;
    padding-inline: 0.25rem;
  }
</style>
