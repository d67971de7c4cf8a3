<script lang="ts">
  import { DOWNLOADS, IMAGES } from '../../server/ports/public/micropython-images.ts';
  import ConsoleKeys from '../consoles/ConsoleKeys.svelte';
  import ConsoleList from './ConsoleList.svelte';
  import ConsolePanel from './ConsolePanel.svelte';
  import { LiveWorkshop } from './live-workshop.svelte.ts';
  import PortList from './PortList.svelte';
  import PracticeChoice from './PracticeChoice.svelte';
  import WiringPicture from './WiringPicture.svelte';

  const BOARDS = { nano: 'a Nano', uno: 'an Uno', mega: 'a Mega', pico: 'a Pico', esp32: 'an ESP32' };

  const workshop = new LiveWorkshop(200);
  const view = $derived(workshop.view);
  const focused = $derived(view?.consoles.find(({ id }) => id === view.detail?.id));
</script>

<h1>Workshop</h1>
{#if workshop.problem}<p class="problem" role="alert">{workshop.problem}</p>{/if}

{#if view}
  <div class="workbench">
    <div class="stack">
      <PortList {workshop} {view} />
      <ConsoleList {workshop} {view} />
      <ConsoleKeys />
      <PracticeChoice {workshop} {view} />
    </div>

    {#if view.detail && focused}
      {#key focused.id}<ConsolePanel {workshop} summary={focused} detail={view.detail} />{/key}
    {:else}
      <section class="panel stack">
        <h2>From a wired board to a console</h2>
        <ol>
          <li>Plug the board in. It shows under Ports.</li>
          <li>Flash the firmware. If it already has that, press Allow.</li>
          <li>Run the wiring wizard, which learns where every wire goes.</li>
          <li>Start a game. The console takes the first free Captain's seat.</li>
        </ol>
        <details>
          <summary>A new Pico or ESP32 needs MicroPython first</summary>
          <ul>
            {#each IMAGES as [board, image] (image)}
              <li>For {board}: <a href={DOWNLOADS + image} target="_blank" rel="noreferrer">{image}</a></li>
            {/each}
          </ul>
          <p>
            Plug a Pico in with its BOOTSEL button held, and drop the <code>.uf2</code> file on the drive that appears. For
            an ESP32, follow the steps on its download page. The board then shows under Ports, where you flash it.
          </p>
        </details>
        <WiringPicture name="breadboard" label="Wiring four LEDs on a breadboard" />
        {#each Object.entries(BOARDS) as [name, board] (name)}
          <WiringPicture {name} label="Wiring {board} and a WS2812B strip" />
        {/each}
        <WiringPicture name="helm" label="Wiring a helm" />
      </section>
    {/if}
  </div>
{/if}

<style>
  .workbench {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    align-items: start;
  }
  @media (min-width: 60rem) {
    .workbench {
      grid-template-columns: minmax(0, 26rem) minmax(0, 1fr);
    }
  }
</style>
