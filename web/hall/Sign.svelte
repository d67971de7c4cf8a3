<script lang="ts">
  import type { EventLook } from '../../server/hall/public/day.ts';
  import type { Wifi } from '../../server/hall/public/report.ts';
  import QrCode from '../shell/QrCode.svelte';
  import EventMark from './EventMark.svelte';
  import { wifiCode } from './wifi.ts';

  const { name, link, network, password, look }: Wifi & { name: string; link: string; look?: EventLook } = $props();
</script>

<article>
  <div class="event"><EventMark {look} /></div>
  <h2 dir="auto" style:--letters={name.length}>{name}</h2>
  <p>Captain a starship. No app, no account, and the first turn shows you how.</p>
  <ol>
    {#if network}
      <li>
        <strong>Join our Wi-Fi</strong>
        <QrCode text={wifiCode(network, password)} label="QR code for the Wi-Fi" />
        <span>Network: <bdi>{network}</bdi></span>
        {#if password}<span>Password: <bdi>{password}</bdi></span>{/if}
        <span>It has no internet: stay connected if your phone asks.</span>
      </li>
    {/if}
    <li>
      <strong>Take a seat</strong>
      <QrCode text={link} label="QR code for {name}" />
      <span>Or open {link}</span>
    </li>
  </ol>
  <p>Then type the display's four letters into your phone.<br />No phone? Tap the display, and pass it around.</p>
  <small>An unofficial fan demo.</small>
</article>

<style>
  article {
    --qr-size: 18rem;
    padding: 2rem;
    border-radius: var(--radius);
    background: #fff;
    color: #000;
    text-align: center;
    break-inside: avoid;
  }
  article + :global(article) {
    break-before: page;
  }
  .event {
    display: grid;
    font-size: min(1.4rem, 5vw);
  }
  .event > :global(div) {
    justify-content: center;
    margin-bottom: 0.4em;
  }
  h2 {
    font-size: min(3.5rem, 10vw);
    overflow-wrap: anywhere;
  }
  bdi {
    font-family: var(--font-mono);
    font-weight: 700;
    white-space: pre-wrap;
  }
  p,
  strong {
    font-size: 1.5rem;
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1.5rem;
    margin: 1.5rem 0;
    padding: 0;
    counter-reset: step;
  }
  li {
    display: grid;
    align-content: start;
    width: 17rem;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  @media print {
    article {
      --qr-size: 9.5cm;
      padding: 0 0.5cm;
    }
    h2 {
      /* A long name must leave the sign on one page. */
      font-size: clamp(2rem, 50rem / var(--letters), 4.5rem);
      line-height: 1.05;
    }
    ol {
      flex-wrap: nowrap;
      margin: 0.5cm 0;
    }
    li {
      flex: 0 1 var(--qr-size);
      font-size: 1.15rem;
    }
  }
  li:not(:only-child) strong::before {
    counter-increment: step;
    content: counter(step) '. ';
  }
</style>
