<script lang="ts">
  import { MAX_NAME_LENGTH } from '../../server/common/public/limits.ts';
  import { EXHIBITION_LINE } from '../../server/engine/public/exhibition.ts';
  import type { StationEntry } from '../../server/hall/public/report.ts';
  import type { ShelfItem } from '../../server/store/stored-library.ts';
  import { gamePages } from '../games/list.ts';
  import { Draft } from '../shell/draft.svelte.ts';
  import { recordOf } from '../start/quick-start.ts';

  interface Props {
    /** A station that is yet to be added has no id, and takes the first demo if it has no record. */
    saved: Pick<StationEntry, 'name'> & Partial<StationEntry>;
    decks: ShelfItem[];
    /** Resolves to whether it was saved. */
    onsave: (settings: { name: string; record: string }) => Promise<boolean>;
    onremove?: () => void;
  }
  const { saved, decks, onsave, onremove }: Props = $props();

  const EXHIBITION = new RegExp(`\\n[ \\t]*${EXHIBITION_LINE}[ \\t]*(#.*)?$`, 'gim');
  const presets = Object.entries(gamePages).flatMap(([game, pages]) =>
    (pages?.demos?.presets ?? []).map(({ label, lines }) => ({
      label,
      record: (deck: string) => recordOf(game, lines(deck)),
    })),
  );

  // svelte-ignore state_referenced_locally
  const edits = new Draft<{ name?: string; record?: string }>(`station.${saved.id ?? 'new'}`, {});
  const name = $derived(edits.value.name ?? saved.name);
  const whole = $derived(edits.value.record ?? saved.record ?? presets[0]?.record(decks[0]!.id) ?? '');
  const setWhole = (lines: string): void => void (edits.value.record = lines);
  // Any game may be an exhibition, so that line is kept apart from those that the lists choose.
  const record = $derived(whole.replace(EXHIBITION, ''));
  const isExhibition = $derived(record !== whole);
  const setRecord = (lines: string, exhibition = isExhibition): void =>
    setWhole(exhibition ? lines.replace(/^[ \t]*game\b.*/im, `$&\n${EXHIBITION_LINE}`) : lines);

  const game = $derived(/^[ \t]*game[ \t]+([\w-]+)/im.exec(record)?.[1]?.toLowerCase() ?? '');
  const deckLine = $derived(gamePages[game]?.demos?.deck);
  const deck = $derived(deckLine?.of(record) ?? decks[0]!.id);
  const isPreset = $derived(presets.some((preset) => preset.record(deck) === record));

  async function save(): Promise<void> {
    if (await onsave({ name, record: whole })) edits.clear();
  }
</script>

<form class="panel stack" aria-label={onremove ? saved.name : 'New station'} onsubmit={save}>
  {#if !onremove}<h2>New station</h2>{/if}
  {#if saved.problem}<p class="problem">
      This station cannot be loaded. {saved.problem} Save it to lay a new game.
    </p>{/if}
  <div class="row fields">
    <label class="field">
      Name <input bind:value={() => name, (typed) => (edits.value.name = typed)} required maxlength={MAX_NAME_LENGTH} />
    </label>
    <label class="field game">
      Game
      <select bind:value={() => record, setRecord}>
        {#each presets as preset (preset)}<option value={preset.record(deck)}>{preset.label}</option>{/each}
        {#if !isPreset}<option value={record}>Your own set-up</option>{/if}
      </select>
    </label>
    {#if deckLine}
      <label class="field game">
        Questions
        <select bind:value={() => deck, (id) => setRecord(deckLine.replace(record, id))}>
          {#each decks as { id, name } (id)}<option value={id}>{name}</option>{/each}
          {#if !decks.some(({ id }) => id === deck)}<option value={deck}>No such deck: {deck}</option>{/if}
        </select>
      </label>
    {/if}
    {#if onremove}
      <button disabled={name === saved.name && whole === saved.record && !saved.problem}>Save</button>
      <button type="button" class="quiet" onclick={onremove}>Remove</button>
    {:else}
      <button class="primary">Add this station</button>
    {/if}
  </div>
  <label>
    <input type="checkbox" bind:checked={() => isExhibition, (on) => setRecord(record, on)} />
    <span>
      Exhibition: <span class="muted">spectators see the map live. Every player is told, and nothing is scored.</span>
    </span>
  </label>
  <details>
    <summary>Set-up lines</summary>
    <textarea rows="7" bind:value={() => whole, setWhole} aria-label="Set-up lines" spellcheck="false"></textarea>
  </details>
</form>

<style>
  .game {
    flex: 1 1 14rem;
  }
  textarea {
    font-family: var(--font-mono);
  }
</style>
