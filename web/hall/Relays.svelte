<script lang="ts">
  import type { RelayReport, RelaysReport } from '../../server/mqtt/public/relays.ts';
  import Health from '../consoles/Health.svelte';
  import { api } from '../shell/api.ts';
  import { Polled } from '../shell/polled.svelte.ts';

  const { isHost }: { isHost: boolean } = $props();

  const network = new Polled(() => api<RelaysReport>('relays'));
  let code = $state('');
  let pairing = $state(false);

  async function pair(): Promise<void> {
    if (pairing) return;
    pairing = true;
    await network.after(api('relays', { body: { code } }).then(() => (code = '')));
    pairing = false;
  }

  function unpair({ id, name }: RelayReport): void {
    if (confirm(`Unpair “${name}”? Its consoles stop at once.`))
      network.after(api(`relays/${id}`, { method: 'DELETE' }));
  }

  function describe({ connected, otherRelease }: RelayReport): string {
    if (otherRelease) return 'It runs another release. Upgrade it and the bridge together.';
    return connected ? 'Connected.' : 'Silent.';
  }

  const choose = ({ id }: RelayReport, path: string, choice: string): unknown =>
    network.after(api(`relays/${id}/ports`, { method: 'PUT', body: { path, choice } }));
</script>

{#if network.value?.broker}
  <section class="panel stack">
    <h2>Relays</h2>
    {#each network.value.relays as relay (relay.id)}
      <div class="row spread">
        <h3><bdi>{relay.name}</bdi></h3>
        <div class="row">
          <Health health={{ level: relay.connected ? 'good' : 'fault', text: describe(relay) }} />
          <button aria-label="Unpair {relay.name}" onclick={() => unpair(relay)}>Unpair</button>
        </div>
      </div>
      {#each relay.ports as { path, device, verdict, summary, remedy, named }, index (index)}
        <div class="row port">
          <p>
            <strong>{path}</strong> <span class="muted">{device}</span><br />
            {summary}
            {remedy}
          </p>
          {#if isHost && !named && verdict !== 'vanished'}
            {#if verdict !== 'console' && verdict !== 'listening'}
              <button
                aria-label="Use as a console: {path} on {relay.name}"
                onclick={() => choose(relay, path, 'allowed')}
              >
                Use as a console
              </button>
            {/if}
            {#if verdict !== 'ignored'}
              <button aria-label="Ignore {path} on {relay.name}" onclick={() => choose(relay, path, 'ignored')}>
                Ignore
              </button>
            {/if}
          {/if}
        </div>
      {/each}
    {:else}
      <p class="muted">
        None is paired. Run <code>pegbridge relay</code> on the computer at a table, and type the code that it prints.
      </p>
    {/each}
    <form class="row" onsubmit={pair}>
      <input
        bind:value={code}
        aria-label="Relay's code"
        placeholder="XXXX-XXXX-XXXX"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        required
      />
      <button aria-disabled={pairing}>{pairing ? 'Pairing…' : 'Pair'}</button>
    </form>
  </section>
{/if}

<style>
  .port {
    padding-left: var(--gap);
  }
  .port p {
    flex: 1 1 14rem;
    overflow-wrap: anywhere;
  }
</style>
