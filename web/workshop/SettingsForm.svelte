<script lang="ts">
  import { untrack } from 'svelte';
  import { HELM_BUTTONS, SOFT_KEYS } from '../../firmware-protocol/helm.ts';
  import {
    COLOUR_ORDERS,
    DISPLAYS,
    LAMP_DRIVERS,
    MAX_CHAIN_LENGTH,
    MAX_CURRENT_LIMIT_MA,
  } from '../../firmware-protocol/settings.ts';
  import type { DisplayKind, LampDriver, Settings } from '../../firmware-protocol/settings.ts';
  import { holeNames } from '../../server/console/public/holes.ts';
  import {
    changedSettings,
    formatSettingsFile,
    SETTING_LABELS,
    SETTING_NAMES,
  } from '../../server/workshop/public/settings-file.ts';
  import type { ConsoleDetail, Preset, WorkshopOrder } from '../../server/workshop/public/workshop.ts';
  import { MAX_MESSAGE_BYTES } from '../../server/common/public/limits.ts';
  import { listed, titled } from '../../server/common/public/words.ts';
  import Dialog from '../shell/Dialog.svelte';
  import { Draft } from '../shell/draft.svelte.ts';
  import FileField from '../shell/FileField.svelte';
  import { download, readFile } from '../shell/files.ts';
  import { attempt, show } from '../shell/toasts.svelte.ts';
  import type { LiveWorkshop } from './live-workshop.svelte.ts';
  import PinSelect from './PinSelect.svelte';

  const { workshop, detail, stored }: { workshop: LiveWorkshop; detail: ConsoleDetail; stored: Settings } = $props();

  const DRIVERS: Record<LampDriver, string> = {
    none: 'No lamps',
    ws2812: 'WS2812B strip',
    'shift-register': 'One-colour LEDs on 74HC595s',
    'shift-register-rgb': 'Three-colour LEDs on 74HC595s',
    pins: 'An LED on each pin',
  };
  const DISPLAY_NAMES: Record<DisplayKind, string> = {
    none: 'No display',
    ssd1306: 'SSD1306 OLED (MicroPython)',
    lcd2004: '20x4 LCD (Arduino)',
  };
  const CHAIN = Array.from({ length: MAX_CHAIN_LENGTH }, (_, place): [number, string] => [place, `Lamp ${place + 1}`]);

  const { id, pins } = $derived(detail);
  /** Only what differs from the board is kept, so that a rename or the wizard can change the rest meanwhile. */
  const typed = untrack(() => new Draft<Partial<Settings>>(`workshop.${id}.settings`, {}));
  // Going through text means that the form is made afresh only when the board's own settings change.
  const storedText = $derived(JSON.stringify(stored));
  const draft = $derived.by(() => {
    const editable: Settings = $state({ ...JSON.parse(storedText), ...untrack(() => $state.snapshot(typed.value)) });
    return editable;
  });
  const changed = $derived(
    SETTING_NAMES.filter((name) => JSON.stringify(draft[name]) !== JSON.stringify(stored[name])),
  );
  const changes = $derived(Object.fromEntries(changed.map((name) => [name, $state.snapshot(draft[name])])));
  $effect(() => void (typed.value = changes));

  const checked = $derived(changedSettings(stored, changes, pins));
  const driver = $derived(draft.lampDriver);
  let replacing = $state(false);

  function dropChanges(): void {
    typed.clear();
    Object.assign(draft, structuredClone(stored));
  }

  async function store(order: WorkshopOrder & { id: string }): Promise<boolean> {
    if (!(await workshop.perform(order))) return false;
    show('Saved on the board. Its lamps should now show ten green, three blue and one red.');
    void workshop.perform({ do: 'test-lamps', id: order.id });
    return true;
  }

  async function importFile(file: File): Promise<void> {
    const text = await attempt(readFile(file));
    if (text === undefined) return;
    if (text.length > MAX_MESSAGE_BYTES)
      return show('That is too large for a settings file: the limit is 16 KB.', 'problem');
    const unsaved = changed.length > 0 ? ', and the changes that you have not saved,' : '';
    if (!confirm(`Replace the board's settings${unsaved} with those in ${file.name}?`)) return;
    if (await store({ do: 'import', id, text })) dropChanges();
  }

  async function usePreset(preset: Preset): Promise<void> {
    replacing = false;
    if (await store({ do: 'preset', id, preset })) dropChanges();
  }

  const exportFile = (): void =>
    download(`${stored.name || id}.json`, formatSettingsFile(detail.model, draft), 'application/json');
</script>

<form class="stack" onsubmit={() => store({ do: 'set', id, changes })}>
  <div class="tiles wide">
    <label class="field">
      Lamps
      <select bind:value={draft.lampDriver}>
        {#each LAMP_DRIVERS as kind (kind)}<option value={kind}>{DRIVERS[kind]}</option>{/each}
      </select>
    </label>
    {#if driver === 'ws2812'}
      <label class="field">
        Brightness: {draft.brightness}
        <input type="range" min="1" max="255" bind:value={draft.brightness} />
      </label>
    {/if}
    {#if driver !== 'none'}
      <label class="field">
        Current limit in mA (70 on an unpowered hub)
        <input type="number" min="20" max={MAX_CURRENT_LIMIT_MA} required bind:value={draft.currentLimitMa} />
      </label>
    {/if}
    {#if driver === 'ws2812' || driver === 'shift-register-rgb'}
      <label class="field">
        Colour order
        <select bind:value={draft.colourOrder}>
          {#each COLOUR_ORDERS as order (order)}<option value={order}>{order.toUpperCase()}</option>{/each}
        </select>
      </label>
    {/if}
  </div>

  {#if driver !== 'none'}
    <details>
      <summary>Lamp wiring</summary>
      <div class="tiles">
        {#if driver !== 'pins'}<PinSelect label="Data pin" pins={pins.outputs} bind:value={draft.dataPin} />{/if}
        {#if driver.startsWith('shift-register')}
          <PinSelect label="Clock pin" pins={pins.outputs} bind:value={draft.clockPin} />
          <PinSelect label="Latch pin" pins={pins.outputs} bind:value={draft.latchPin} />
        {/if}
        {#each holeNames() as label, hole (hole)}
          <PinSelect {label} pins={driver === 'pins' ? pins.outputs : CHAIN} bind:value={draft.lampAddresses[hole]} />
        {/each}
      </div>
      {#if driver !== 'ws2812'}
        <label><input type="checkbox" bind:checked={draft.invertLamps} /> An LED is lit when its output is low</label>
      {/if}
    </details>
  {/if}

  <details>
    <summary>Peg wiring</summary>
    <div class="tiles">
      {#each holeNames() as label, hole (hole)}
        <PinSelect {label} pins={pins.inputs} bind:value={draft.pegPins[hole]} />
      {/each}
    </div>
    <div class="row">
      <label><input type="checkbox" bind:checked={draft.invertPegs} /> A peg is in when its pin is high</label>
      <label>Debounce in ms <input type="number" min="1" max="255" required bind:value={draft.pegDebounceMs} /></label>
    </div>
  </details>

  <details>
    <summary>Helm wiring</summary>
    <div class="tiles">
      {#each HELM_BUTTONS as key, button (key)}
        <PinSelect label={titled(key)} pins={pins.inputs} bind:value={draft.helmPins[button]} />
      {/each}
      <PinSelect label="Warp dial" pins={pins.analog} bind:value={draft.dialPin} />
    </div>
    <label>Debounce in ms <input type="number" min="1" max="255" required bind:value={draft.buttonDebounceMs} /></label>
  </details>

  <details>
    <summary>Display, sound and soft keys</summary>
    <div class="tiles wide">
      <label class="field">
        Display
        <select bind:value={draft.display}>
          {#each DISPLAYS as kind (kind)}<option value={kind}>{DISPLAY_NAMES[kind]}</option>{/each}
        </select>
      </label>
    </div>
    <div class="tiles">
      <PinSelect label="Buzzer" pins={pins.outputs} bind:value={draft.buzzerPin} />
      {#each SOFT_KEYS as key, index (key)}
        <PinSelect label="{titled(key)} key" pins={pins.inputs} bind:value={draft.softKeyPins[index]} />
      {/each}
    </div>
    {#if draft.display !== 'none'}
      <label>
        <input type="checkbox" bind:checked={draft.facesCaptain} />
        Only its own Captain can read this display, so it may show secrets such as the ship's position
      </label>
    {/if}
  </details>

  {#if changed.length > 0}
    <div class="row spread">
      <span role="status">Not saved to the board yet: {listed(changed.map((name) => SETTING_LABELS[name]))}.</span>
      <button
        type="button"
        class="quiet"
        onclick={() => confirm('Drop the changes that you have not saved?') && dropChanges()}
      >
        Drop the changes
      </button>
    </div>
  {/if}
  {#if !checked.ok}<p class="problem" role="alert">{checked.reason}</p>{/if}
  <div class="row">
    <button class="primary" disabled={!checked.ok || changed.length === 0}>Save to the board</button>
    <button type="button" onclick={exportFile}>Export to a file</button>
    <button type="button" onclick={() => (replacing = true)}>Use the guide's wiring…</button>
  </div>
  <FileField label="Import from a file" accept=".json,application/json" onfile={importFile} />
</form>

{#if replacing}
  <Dialog label="Use the guide's wiring" onclose={() => (replacing = false)}>
    <h2>Use the guide's wiring</h2>
    <p>
      This replaces every setting on the board but its name. What the wizard has learnt is lost, and so are any changes
      that you have not saved.
    </p>
    <div class="row">
      <button onclick={() => usePreset('full')}>WS2812B strip, as on a new board</button>
      <button onclick={() => usePreset('breadboard')}>Breadboard, with four LEDs</button>
      <button class="quiet" onclick={() => (replacing = false)}>Cancel</button>
    </div>
  </Dialog>
{/if}

<style>
  .tiles {
    --column: 6.5rem;
    gap: 0.5rem;
    align-items: end;
    margin-bottom: 0.5rem;
  }
  .wide {
    --column: 14rem;
  }
</style>
