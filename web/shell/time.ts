import { createSubscriber } from 'svelte/reactivity';

const TICK_MS = 250;

const followTicks = createSubscriber((tick) => {
  const timer = setInterval(tick, TICK_MS);
  return () => clearInterval(timer);
});

/** `performance.now()`. Whatever is drawn from it is drawn again at each tick. */
export function tickingNow(): number {
  followTicks();
  return performance.now();
}

export function minutesAndSeconds(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A format is slow to make, so it is made once, and only by a page that uses it. */
function formatter(options: Intl.DateTimeFormatOptions): (epochMs: number) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (epochMs) => (format ??= new Intl.DateTimeFormat(undefined, options)).format(epochMs);
}

export const dayAndTime = formatter({ dateStyle: 'medium', timeStyle: 'short' });
export const timeOfDay = formatter({ timeStyle: 'short' });
