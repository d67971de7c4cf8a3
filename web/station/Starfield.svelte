<script lang="ts">
  // The golden angle spreads the stars evenly, with no two on one spoke.
  const GOLDEN_ANGLE = 137.508;
</script>

<div aria-hidden="true">
  {#each { length: 60 }, star}
    <i style:rotate="{star * GOLDEN_ANGLE}deg" style:--along={((star * star * 37) % 61) / 61}></i>
  {/each}
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: -1;
    overflow: hidden;
    background:
      radial-gradient(60vmax at 0 100%, rgb(80 50 160 / 30%), transparent),
      radial-gradient(55vmax at 100% 0, rgb(20 110 140 / 26%), transparent);
  }
  i {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 3px;
    height: 2px;
    border-radius: 2px;
    background: rgb(111 214 232 / 50%);
    transform: translateX(calc(20vmax + var(--along) * 45vmax));
    transform-origin: 0 0;
    animation: warp 6s ease-in calc(var(--along) * -6s) infinite;
  }
  @keyframes warp {
    from {
      opacity: 0;
      transform: translateX(2vmax);
    }
    to {
      transform: translateX(65vmax) scaleX(20);
    }
  }
</style>
