import { SvelteSet } from 'svelte/reactivity';

const SHOWN_MS = 7000;

/** The sockets and polls of this page that have stopped hearing from the bridge. */
export const outOfTouch = new SvelteSet<object>();

/** The orders of this page that the bridge has been slow to answer. */
export const slowOrders = new SvelteSet<string>();

export const toast = $state<{ text: string; kind: 'problem' | 'notice' }>({ text: '', kind: 'notice' });

let timer: ReturnType<typeof setTimeout> | undefined;

export function dismiss(): void {
  toast.text = '';
}

/** Shows a passing message at the top of the page, in place of the last one. */
export function show(text: string, kind: 'problem' | 'notice' = 'notice'): void {
  toast.text = text;
  toast.kind = kind;
  clearTimeout(timer);
  timer = setTimeout(dismiss, SHOWN_MS);
}

/** Shows why the work failed, if it does. */
export async function attempt<Value>(work: Promise<Value>): Promise<Value | undefined> {
  try {
    return await work;
  } catch (error) {
    show(error instanceof Error ? error.message : String(error), 'problem');
    return undefined;
  }
}
