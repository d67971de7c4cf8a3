<script lang="ts">
  import { gamePages } from '../games/list.ts';
  import { Draft } from '../shell/draft.svelte.ts';
  import { recordOf, startTable } from './quick-start.ts';

  const { game, title, way }: { game: string; title: string; way?: string } = $props();

  const { value: choice } = new Draft('new-game', { shared: false, typed: '' });
  /** Unknown until the game's own form has arrived, which may take a while on slow Wi-Fi. */
  let chosen = $state.raw<string[]>();
  let starting = $state(false);
  let problem = $state('');
  const pages = $derived(gamePages[game]);
  const lines = $derived(pages ? chosen : [choice.typed]);

  async function start(): Promise<void> {
    starting = true;
    try {
      const { id } = await startTable({ record: recordOf(game, lines!), shared: choice.shared });
      location.assign(`/table/${id}`);
    } catch (error) {
      // The lines were written by the page, so their numbers would mean nothing to the reader.
      problem = (error as Error).message.replace(/^line \d+: /, '');
      starting = false;
    }
  }
</script>

<!-- The button stays off while the next page loads, and Back may bring this one back as it was. -->
<svelte:window onpageshow={() => (starting = false)} />

<form class="stack" onsubmit={start}>
  <div class="row spread">
    <h1>{title}</h1>
    <a class="button quiet" href="/games">All games</a>
  </div>
  {#if pages}
    <p class="muted">{pages.blurb} <a href="/rules/{pages.rules}" target="_blank">Read the rules</a></p>
    {#await pages.setup() then { default: Setup }}<Setup {game} {way} onchange={(now) => (chosen = now)} />{/await}
  {:else}
    <label class="field">
      Set-up lines, if this game takes any
      <textarea rows="3" bind:value={choice.typed}></textarea>
    </label>
  {/if}
  <div class="launch row spread">
    <label class="row"><input type="checkbox" bind:checked={choice.shared} /> The players share one device</label>
    <button class="primary big" disabled={starting || !lines}>Start the game</button>
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  </div>
</form>

<style>
  .launch {
    position: sticky;
    bottom: 0;
    padding: 0.5rem 0;
    border-top: 1px solid var(--line);
    background: var(--bg);
  }
  .launch p {
    flex-basis: 100%;
  }
</style>
