<!-- Opens, saves, deletes, imports and exports whatever an editor works on. -->
<script lang="ts" generics="Item extends { name?: string }">
  import { untrack } from 'svelte';
  import { parseJson } from '../../../../server/common/public/json.ts';
  import { MAX_NAME_LENGTH } from '../../../../server/common/public/limits.ts';
  import { explain, type Outcome } from '../../../../server/common/public/outcome.ts';
  import { api } from '../../../shell/api.ts';
  import { Draft } from '../../../shell/draft.svelte.ts';
  import FileField from '../../../shell/FileField.svelte';
  import { download, readFile } from '../../../shell/files.ts';
  import { attempt, show } from '../../../shell/toasts.svelte.ts';
  import { ShelfList } from '../../../shell/shelf.svelte.ts';

  interface Props {
    kind: string;
    item: Item;
    /** What the editor starts with, which needs no saving. */
    blank: Item;
    read: (value: unknown) => Outcome<Item>;
  }

  let { kind, item = $bindable(), blank, read }: Props = $props();

  const shelf = untrack(() => new ShelfList(kind));
  /** The saved item that the editor's draft came from. */
  const origin = untrack(() => new Draft(`exploration.${kind}.origin`, { id: '', json: JSON.stringify(blank) }));
  const { id } = $derived(origin.value);
  const unsaved = $derived(JSON.stringify(item) !== origin.value.json);
  const own = $derived(shelf.saved.find((saved) => saved.id === id));

  export const mayDrop = (): boolean => !unsaved || confirm('Drop the changes that you have not saved?');

  async function open(wanted: string): Promise<void> {
    const opened = mayDrop() ? await attempt(api<Item>(`library/${kind}/${wanted}`)) : undefined;
    if (opened) [item, origin.value] = [opened, { id: wanted, json: JSON.stringify(opened) }];
  }

  function freeId(): string {
    const stem = ['my', ...(item.name?.toLowerCase().match(/[a-z0-9]+/g) ?? [])].join('-');
    let candidate = stem;
    for (let copy = 2; shelf.items.some((other) => other.id === candidate); copy++) candidate = `${stem}-${copy}`;
    return candidate;
  }

  async function save(): Promise<void> {
    await shelf.refresh();
    const isRenamed = (JSON.parse(origin.value.json) as Item).name?.trim() !== item.name?.trim();
    const [body, target] = [item, own && !isRenamed ? id : freeId()];
    await api(`library/${kind}/${target}`, { method: 'PUT', body });
    await shelf.refresh();
    origin.value = { id: target, json: JSON.stringify(body) };
    show(`Saved “${body.name}”. Choose it when you start a game.`);
  }

  async function remove(): Promise<void> {
    if (!confirm(`Delete “${own?.name}”? Games that began with it keep their copy.`)) return;
    await api(`library/${kind}/${id}`, { method: 'DELETE' });
    origin.clear();
    await shelf.refresh();
  }

  async function load(file: File): Promise<void> {
    const text = await attempt(readFile(file));
    if (text === undefined) return;
    const parsed = parseJson(text);
    const loaded = parsed.ok ? read(parsed.value) : parsed;
    if (!loaded.ok) show(`${file.name} is not a ${kind} file. ${explain(loaded)}`, 'problem');
    else if (mayDrop()) {
      origin.clear();
      item = loaded.value;
      show(`Opened ${file.name}. Save it to use it in a game.`);
    }
  }

  const saveFile = (): void =>
    download(`${item.name || kind}.json`, JSON.stringify({ format: 1, ...item }, null, 2), 'application/json');
</script>

<form class="panel stack" onsubmit={() => attempt(save())}>
  <h2>Keep and share</h2>
  <div class="row fields">
    <label class="field name">
      Name
      <input
        required
        maxlength={MAX_NAME_LENGTH}
        bind:value={() => item.name ?? '', (name) => (item = { ...item, name })}
      />
    </label>
    <button class="primary">Save</button>
    <button type="button" onclick={saveFile}>Export</button>
    {#if own}<button type="button" class="danger" onclick={() => attempt(remove())}>Delete</button>{/if}
  </div>
  <div class="columns" style:--column="13rem">
    {#if shelf.items.length > 0}
      <label class="field">
        Open
        <select value="" onchange={({ currentTarget: list }) => (open(list.value), (list.value = ''))}>
          <option value="" disabled>Choose…</option>
          {#each [...shelf.saved, ...shelf.items.filter(({ builtIn }) => builtIn)] as listed (listed.id)}
            <option value={listed.id}>{listed.name}</option>
          {/each}
        </select>
      </label>
    {/if}
    <FileField label="Import" accept=".json,application/json" onfile={load} />
  </div>
</form>

<style>
  .name {
    flex: 1 1 10rem;
  }
</style>
