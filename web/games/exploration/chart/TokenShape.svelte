<!-- One thing on the chart, drawn about the origin with a radius of 10. Each kind has its own shape as well as colour. -->
<script lang="ts">
  import HullShape from '../../../stage/HullShape.svelte';
  import { vesselColour, type Token } from './scene.ts';

  const { kind, label, facing = 0 }: { kind: Token['kind']; label?: string; facing?: number } = $props();
</script>

{#if kind === 'planet'}
  <circle r="10" fill="var(--good)" />
  <path d="M7-7A10 10 0 1 1-7 7A12 12 0 0 0 7-7" fill="#0b5a55" fill-opacity="0.55" />
  <path d="M-10 2C-24 12 0 11 15-3C19-8 14-8 8-6" fill="none" stroke="var(--good)" stroke-width="1.6" />
  <text>{label}</text>
{:else if kind === 'flux'}
  <path d="M0-13L13 0L0 13L-13 0z" fill="var(--flux)" />
  <text>{label}</text>
{:else if kind === 'exit'}
  <path d="M0-12L12 0L0 12L-12 0z" fill="var(--bg)" stroke="var(--flux)" stroke-width="1.6" />
  <text style:fill="var(--flux)">{label}</text>
{:else if kind === 'q'}
  <circle r="9" fill="var(--bg)" stroke="var(--chart-q)" stroke-width="2" />
  <text style:fill="var(--chart-q)">Q</text>
{:else if kind === 'mark'}
  <text class="mark">{label}</text>
{:else if kind === 'miss'}
  <circle r="17" fill="none" stroke="var(--warning)" stroke-width="2.5" stroke-dasharray="5 4" />
{:else if kind === 'home'}
  <rect class="beacon" x="-11" y="-11" width="22" height="22" rx="4" fill="var(--accent)" />
  <path d="M0-8L8 0H5.5V7H2V2H-2V7H-5.5V0H-8z" fill="var(--on-accent)" />
{:else if kind === 'borg'}
  <path d="M0-12L11-6V6L0 12L-11 6V-6z" fill="var(--text)" />
  <path d="M-11-6L0 0L11-6M0 0V12" fill="none" stroke="var(--bg)" stroke-width="1.6" />
{:else}
  <circle r="12" fill="var(--bg)" fill-opacity="0.7" stroke={vesselColour(kind)} stroke-width="0.8" />
  <HullShape seat={kind} {facing} />
{/if}

<style>
  text {
    fill: var(--on-accent);
    font-size: 13px;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .beacon {
    stroke: rgb(255 180 84 / 45%);
    stroke-width: 6;
    animation: beacon 1.4s ease-out infinite;
  }
  @keyframes beacon {
    from {
      stroke-width: 0;
    }
    to {
      stroke: transparent;
      stroke-width: 22;
    }
  }
  .mark {
    fill: var(--accent-2);
    font-size: 22px;
  }
</style>
