<!-- "1 Wi-Fi, 2 Join", to be read from across a room. It takes its size from the text around it. -->
<script lang="ts">
  import type { DisplayNews } from '../../server/hall/public/report.ts';
  import { wifiCode } from '../hall/wifi.ts';
  import { isThisMachine } from '../shell/address.ts';
  import QrCode from '../shell/QrCode.svelte';
  import { joinOrigin } from './guest.ts';

  const { station, news }: { station: string; news: DisplayNews } = $props();

  const { code, pass, wifi } = $derived(news);
  const origin = $derived(joinOrigin(news));
  const path = $derived(`/join/${station}#${code}.${pass}`);
</script>

<ol class="unmarked stack">
  <li class="wifi">
    <div>
      <h2><span>1</span> Wi-Fi</h2>
      {#if wifi}
        <p>Join <bdi>{wifi.network}</bdi></p>
        {#if wifi.password}<p>Password <bdi>{wifi.password}</bdi></p>{/if}
      {:else}
        <p>Put your phone on the same network as this screen.</p>
      {/if}
    </div>
    {#if wifi}<QrCode text={wifiCode(wifi.network, wifi.password)} label="QR code for the Wi-Fi" />{/if}
  </li>
  <li class="join">
    <h2><span>2</span> Join</h2>
    <a href={path} target="_blank"><QrCode text={origin + path} label="QR code for taking a seat" /></a>
    {#if isThisMachine(new URL(origin).hostname)}
      <p class="problem">
        No phone can reach this computer. Connect it to a network, and start Pegbridge with no --host.
      </p>
    {:else}
      <p>Scan, or open <bdi>{origin.replace('http://', '')}</bdi> and enter</p>
    {/if}
    <a class="button here" href={path} target="_blank">Play on this phone</a>
    <p class="code" aria-label="Code {code}" role="note">{code}</p>
  </li>
</ol>

<style>
  ol {
    gap: 0.7em;
  }
  li {
    display: flex;
    gap: 0.5em;
    padding: 0.8em 1em;
    border: 0.12em solid var(--line);
    border-radius: 1em;
    background: var(--surface);
  }
  .wifi {
    --qr-size: 5.5em;
    align-items: center;
    justify-content: space-between;
  }
  .wifi :global(svg) {
    flex: none;
  }
  .join {
    --qr-size: 13em;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    border-color: var(--accent);
    box-shadow: 0 0 2.5em -1em var(--accent);
    text-align: center;
  }
  a {
    width: min(100%, var(--qr-size));
  }
  .here {
    order: 1;
  }
  @media (min-width: 44rem) {
    .here {
      display: none;
    }
  }
  h2 {
    align-self: start;
    margin: 0 0 0.2em;
    font-size: 1.6em;
    font-weight: 800;
  }
  h2 span {
    display: inline-block;
    width: 1.25em;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    line-height: 1.25;
    text-align: center;
  }
  p {
    margin: 0;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  bdi {
    color: var(--accent-2);
    font-weight: 700;
  }
  .code {
    padding-left: 0.15em;
    color: var(--accent);
    font: 700 4.4em / 1 var(--font-mono);
    letter-spacing: 0.15em;
    white-space: nowrap;
  }
</style>
