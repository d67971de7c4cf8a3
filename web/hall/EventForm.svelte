<script lang="ts">
  import { MAX_EVENT_NAME_LENGTH, MAX_LOGO_BYTES, type EventLook } from '../../server/hall/public/day.ts';
  import { api } from '../shell/api.ts';
  import { Draft } from '../shell/draft.svelte.ts';
  import FileField from '../shell/FileField.svelte';
  import EventMark, { followEvent } from './EventMark.svelte';

  /** A square of this side fits the limit even if it cannot be compressed at all. */
  const LOGO_PIXELS = Math.floor(MAX_LOGO_BYTES / 4.2);

  const saved = followEvent();
  const edits = new Draft<Partial<EventLook>>('event', {});
  const look = $derived(saved.value && { ...saved.value, ...edits.value });

  async function save(): Promise<void> {
    const { name, colour } = look!;
    if (await saved.after(api('event', { method: 'PUT', body: { name, colour } }))) edits.clear();
  }

  /** Every display and phone loads the logo, so a photograph of many megabytes is shrunk here. */
  async function upload(file: File): Promise<void> {
    const picture = await createImageBitmap(file).catch(() => {
      throw new Error(`${file.name} cannot be read as a picture. Choose a PNG or JPEG file.`);
    });
    const scale = Math.min(1, Math.sqrt(LOGO_PIXELS / picture.width / picture.height));
    const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.floor(side * scale)));
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = Object.assign(canvas.getContext('2d')!, { imageSmoothingQuality: 'high' });
    context.drawImage(picture, 0, 0, canvas.width, canvas.height);
    await api('event/logo', { method: 'PUT', body: await new Promise((made) => canvas.toBlob(made)) });
  }
</script>

{#if look}
  <form class="panel stack" aria-label="Your event" onsubmit={save}>
    <h2>Your event</h2>
    <p>Its name and logo go on the signs, the idle screens and the podium.</p>
    <div class="row fields">
      <label class="field name">
        Event
        <input bind:value={() => look.name, (name) => (edits.value.name = name)} maxlength={MAX_EVENT_NAME_LENGTH} />
      </label>
      <label class="field">
        Colour <input type="color" bind:value={() => look.colour, (colour) => (edits.value.colour = colour)} />
      </label>
      <button class={{ primary: edits.changed }} disabled={!edits.changed}>Save the event</button>
    </div>
    {#if edits.changed}<p class="notice">The name and colour are not saved yet, so no sign or screen has them.</p>{/if}
    <div class="row fields">
      <FileField
        label="Logo (PNG or JPEG)"
        accept="image/png,image/jpeg"
        onfile={(file) => saved.after(upload(file))}
      />
      {#if look.logo}
        <button type="button" class="quiet" onclick={() => saved.after(api('event/logo', { method: 'DELETE' }))}>
          Take the logo off
        </button>
      {/if}
      <EventMark {look} />
    </div>
  </form>
{/if}

<style>
  .name {
    flex: 1 1 12rem;
  }
  [type='color'] {
    width: 5rem;
    padding: 0.2em;
  }
</style>
