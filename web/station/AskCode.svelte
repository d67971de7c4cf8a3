<!-- Asks for the code on a display, and leads to that station. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { CODE_LENGTH } from '../../server/hall/public/report.ts';
  import { api } from '../shell/api.ts';
  import '../stage/styles.ts';
  import CodeField from './CodeField.svelte';
  import Starfield from './Starfield.svelte';

  const { children }: { children?: Snippet } = $props();

  let code = $state('');
  let problem = $state('');

  async function find(): Promise<void> {
    const asked = code;
    try {
      const { station, pass } = await api<{ station: string; pass: string }>('join', { key: '', body: { code } });
      location.assign(`/join/${station}#${asked}.${pass}`);
    } catch (error) {
      if (asked === code) problem = (error as Error).message;
    }
  }

  function typed(letters: string): void {
    [code, problem] = [letters, ''];
    if (code.length === CODE_LENGTH) void find();
  }
</script>

<svelte:head><title>Join a game · Pegbridge</title></svelte:head>

<Starfield />
<main class="page centred stack" style:max-width="24rem" style:min-height="88dvh">
  <p class="caption"><img src="/icon.svg" alt="" width="56" height="56" /> Pegbridge</p>
  <h1 class="lettered">Join a game</h1>
  <form class="stack" onsubmit={find}>
    <CodeField bind:code={() => code, typed} autofocus />
    <p class="problem" role="alert">{problem}</p>
    <button class="primary big">Join</button>
  </form>
  {@render children?.()}
</main>

<style>
  img {
    display: block;
    margin: 0 auto 0.3rem;
  }
  h1 {
    color: var(--text);
    font-size: 2.4rem;
  }
  .problem {
    min-height: 1.45em;
  }
</style>
