import './shell/old-browsers.ts';
import { mount, type Component } from 'svelte';
import { screens } from './routes.ts';
import { guardAgainstDoubleTaps } from './shell/double-taps.ts';
import { applyTextSize } from './shell/LargeText.svelte';
import './shell/theme.css';
import Toasts from './shell/Toasts.svelte';

const RETRY_MS = 2000;

function reloadOnceBridgeAnswers(): void {
  const reload = (): void => location.reload();
  setTimeout(() => void fetch('/', { cache: 'no-store' }).then(reload, reloadOnceBridgeAnswers), RETRY_MS);
}

// A part of a page that fails to load, on bad Wi-Fi or after an upgrade, would leave a blank for good.
addEventListener('vite:preloadError', reloadOnceBridgeAnswers, { once: true });

// Every form is sent by its own `onsubmit`. Left to itself, the browser would also load the page afresh.
addEventListener('submit', (event) => event.preventDefault(), true);

guardAgainstDoubleTaps();
applyTextSize();

const [name = '', id = '', part] = location.pathname.slice(1).split('/').map(decodeURIComponent);
// A top-level await here would make the bundler put one more request in front of each screen.
void (screens.get(name) ?? screens.get('')!)().then((screen) => {
  mount(screen.default as Component, { target: document.body, props: { id, part } });
  mount(Toasts, { target: document.body });
});

// A link that differs only after the # carries another key, and the browser would not load it afresh.
addEventListener('hashchange', () => name !== 'rules' && location.reload());
