<script lang="ts">
  import HostPage from '../shell/HostPage.svelte';
  import HardwareNotice from '../workshop/HardwareNotice.svelte';
  import SeatLinks from './SeatLinks.svelte';

  const { id }: { id: string } = $props();
</script>

<HostPage title="Take your seats">
  <HardwareNotice table={id} />
  <SeatLinks {id} />
</HostPage>
