<script lang="ts">
  import { describeFlash, type Checking, type Flashing } from '../../server/workshop/public/workshop.ts';
  import { isStrip } from '../../server/ports/public/address.ts';
  import type { PortReport, PortVerdict } from '../../server/ports/public/report.ts';
  import Dialog from '../shell/Dialog.svelte';
  import CheckReport from './CheckReport.svelte';
  import FlashDialog from './FlashDialog.svelte';
  import type { LiveWorkshop } from './live-workshop.svelte.ts';

  interface Props {
    workshop: LiveWorkshop;
    port: PortReport;
    consoleName?: string;
    flashing?: Flashing;
    checking?: Checking;
  }
  const { workshop, port, consoleName, flashing, checking }: Props = $props();

  const WANTS_FIRMWARE: PortVerdict[] = ['foreign', 'silent', 'wrong-version'];
  const OUT_OF_REACH: PortVerdict[] = ['ignored', 'missing', 'vanished', 'bare', 'lent'];
  const WORTH_CHECKING: PortVerdict[] = ['console', 'deaf', 'malformed', ...WANTS_FIRMWARE];
  const CALM: PortVerdict[] = ['console', 'listening', 'unknown', 'ignored', 'lent', 'busy'];

  let asking = $state(false);
  let revoking = $state(false);
  const { path, verdict } = $derived(port);
  const choose = (choice: 'allow' | 'ignore' | 'forget' | 'check') => () => workshop.perform({ do: choice, path });

  function revoke(): void {
    revoking = false;
    void workshop.perform({ do: 'forget', path });
  }
</script>

<div class="entry" role="group" aria-label={path}>
  <p><code>{path}</code> <span class="muted">{port.network?.keyed ? 'On Wi-Fi, with a key' : port.device}</span></p>
  <p class={{ good: verdict === 'console', problem: !CALM.includes(verdict) }}>
    {consoleName ? `A console: ${consoleName}.` : port.summary}
  </p>
  {#if port.remedy}<p>{port.remedy}</p>{/if}
  {#if verdict === 'console' && port.network && !port.network.keyed && !port.named && !isStrip(path)}
    <p class="muted">If it has no key, it takes only a seat that you give it under Consoles.</p>
  {/if}
  {#if verdict === 'unknown' && !port.remembered}
    <p class="muted">It has no serial number or known socket, so you will be asked again next time.</p>
  {/if}

  {#if flashing?.error}
    <p class="problem">Flashing failed. {flashing.error}</p>
  {:else if flashing?.result}
    <p class="good">{describeFlash(flashing.result)}</p>
  {:else if flashing}
    <label class="field">Flashing: {flashing.stage} <progress value={flashing.share}></progress></label>
  {/if}
  {#if checking}<CheckReport {checking} />{/if}

  <div class="row">
    {#if verdict === 'unknown'}
      <button class="primary" onclick={choose('allow')}>Allow</button>
    {:else if verdict === 'ignored'}
      <button onclick={choose('forget')}>Stop ignoring</button>
    {:else if !CALM.includes(verdict) && !OUT_OF_REACH.includes(verdict)}
      <button onclick={choose('allow')}>Try again</button>
    {/if}
    {#if !OUT_OF_REACH.includes(verdict)}
      {#if !port.relay && !port.network}
        <button class={{ primary: WANTS_FIRMWARE.includes(verdict) }} onclick={() => (asking = true)}>Flash…</button>
      {/if}
      {#if WORTH_CHECKING.includes(verdict)}<button onclick={choose('check')}>Check</button>{/if}
      {#if !port.named && !port.network}<button class="quiet" onclick={choose('ignore')}>Ignore</button>{/if}
    {/if}
    {#if port.network?.keyed}
      <button class="quiet" onclick={() => (revoking = true)}>Revoke its key…</button>
    {:else if port.network && !port.named && !port.relay}
      <button class="quiet" onclick={choose('forget')}>Remove</button>
    {/if}
  </div>
</div>

{#if asking}<FlashDialog {workshop} {path} onclose={() => (asking = false)} />{/if}

{#if revoking}
  <Dialog label="Revoke its key" onclose={() => (revoking = false)}>
    <h2>Revoke its key</h2>
    <p>
      {consoleName ?? 'This board'} is dropped at once, and cannot play over Wi-Fi until you plug it in and flash it again.
      It still holds your Wi-Fi password, so change that if the board is lost.
    </p>
    <div class="row">
      <button class="primary" onclick={revoke}>Revoke it</button>
      <button onclick={() => (revoking = false)}>Cancel</button>
    </div>
  </Dialog>
{/if}

<style>
  code {
    font-weight: 700;
  }
  progress {
    width: 100%;
  }
</style>
