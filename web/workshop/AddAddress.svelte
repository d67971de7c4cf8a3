<script lang="ts">
  import { isAddress } from '../../server/ports/public/address.ts';
  import type { LiveWorkshop } from './live-workshop.svelte.ts';

  const { workshop, kind }: { workshop: LiveWorkshop; kind: keyof typeof KINDS } = $props();

  const KINDS = {
    wled: {
      title: 'Add a WLED strip',
      about: 'It shows a Captain’s lamps during a game, and goes back to what it was doing afterwards.',
      label: 'The strip’s address',
      example: '192.168.1.60',
      button: 'Add the strip',
    },
    tcp: {
      title: 'Add a board on the network',
      about:
        'This is for a board behind ser2net or ESPHome. A Pico W or ESP32 is added for you when you flash it with Wi-Fi.',
      label: 'Address and port',
      example: '192.168.1.50:6638',
      button: 'Add it',
    },
  };
  const words = $derived(KINDS[kind]);

  let typed = $state('');

  async function add(): Promise<void> {
    // A strip's address is most often copied from the browser that shows its page.
    const bare = kind === 'wled' ? typed.trim().replace(/^http:\/\/([^/#?]*).*/i, '$1') : typed.trim();
    const path = isAddress(bare) ? bare : `${kind}://${bare}`;
    if (await workshop.perform({ do: 'allow', path })) typed = '';
  }
</script>

<details>
  <summary>{words.title}</summary>
  <form class="stack" onsubmit={add}>
    <p class="muted">{words.about}</p>
    <label class="field">
      {words.label}
      <input bind:value={typed} required placeholder={words.example} autocapitalize="off" spellcheck="false" />
    </label>
    <div class="row"><button>{words.button}</button></div>
  </form>
</details>
