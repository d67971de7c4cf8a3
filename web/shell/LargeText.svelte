<!-- Makes the text of every page larger on this device, until it is pressed again. -->
<script lang="ts" module>
  import { kept } from './kept.ts';

  const wish = kept<boolean>('large-text');

  /** Every length that matters is in rem, so one size on the root enlarges a whole page. */
  export function applyTextSize(): void {
    document.documentElement.style.fontSize = wish.read() ? '125%' : '';
  }
</script>

<script lang="ts">
  let large = $state(wish.read() ?? false);

  function toggle(): void {
    large = !large;
    wish.keep(large);
    applyTextSize();
  }
</script>

<button type="button" aria-pressed={large} onclick={toggle}>Large text</button>
