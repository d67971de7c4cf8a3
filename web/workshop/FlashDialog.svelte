<script lang="ts">
  import { BOARD_KINDS, FLASHABLE_BOARDS, wifiProblem, type BoardKind } from '../../server/flash/public/progress.ts';
  import Dialog from '../shell/Dialog.svelte';
  import type { LiveWorkshop } from './live-workshop.svelte.ts';

  const { workshop, path, onclose }: { workshop: LiveWorkshop; path: string; onclose: () => void } = $props();

  const NAMES: Record<BoardKind, string> = {
    uno: 'Arduino Uno',
    nano: 'Arduino Nano',
    mega: 'Arduino Mega',
    pico: 'Pico or Pico 2, with MicroPython',
    esp32: 'ESP32, S3 or C3, with MicroPython',
  };

  let board = $state<BoardKind>();
  let radio = $state<'keep' | 'join' | 'remove'>('keep');
  // This is no `Draft`, since a password must not be kept in the browser.
  const details = $state({ network: '', password: '' });
  let problem = $state<string>();
  const mayHaveWifi = $derived(!FLASHABLE_BOARDS.some((kind) => kind === board));

  function flash(): void {
    const wifi = mayHaveWifi ? { keep: undefined, join: { ...details }, remove: false as const }[radio] : undefined;
    problem = wifi ? wifiProblem(wifi) : undefined;
    if (problem) return;
    void workshop.perform({ do: 'flash', path, board, wifi });
    onclose();
  }
</script>

<Dialog label="Flash the firmware" {onclose}>
  <form class="stack" onsubmit={flash}>
    <h2>Flash the firmware</h2>
    <p>
      This replaces the program on whatever is at <code>{path}</code>, so be sure that it is your console. A console
      keeps its identity and settings.
    </p>
    <label class="field">
      Board
      <select bind:value={board}>
        <option value={undefined}>Find out</option>
        {#each BOARD_KINDS as kind (kind)}<option value={kind}>{NAMES[kind]}</option>{/each}
      </select>
    </label>
    {#if mayHaveWifi}
      <label class="field">
        Wi-Fi, on a Pico W or ESP32
        <select bind:value={radio}>
          <option value="keep">Leave it as it is</option>
          <option value="join">Join a network, to play with no cable</option>
          <option value="remove">Take Wi-Fi off the board</option>
        </select>
      </label>
    {/if}
    {#if mayHaveWifi && radio === 'join'}
      <label class="field">
        Network name (2.4 GHz)
        <input bind:value={details.network} autocapitalize="off" autocomplete="off" spellcheck="false" />
      </label>
      <label class="field">
        Password
        <input type="password" bind:value={details.password} autocomplete="new-password" />
      </label>
      <p class="muted">The password is kept on the board only. Whoever holds the board can read it.</p>
    {/if}
    {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    <div class="row">
      <button class="primary">Flash it</button>
      <button type="button" onclick={onclose}>Cancel</button>
    </div>
  </form>
</Dialog>

<style>
  code {
    font-weight: 700;
    overflow-wrap: anywhere;
  }
</style>
