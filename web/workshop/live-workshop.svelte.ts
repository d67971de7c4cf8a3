import type { MonitoredLine, WorkshopOrder, WorkshopView } from '../../server/workshop/public/workshop.ts';
import { api } from '../shell/api.ts';
import { Draft } from '../shell/draft.svelte.ts';
import { Polled } from '../shell/polled.svelte.ts';

const LINES_KEPT = 300;

/** The bridge's workshop, with one console in detail. Make it as a component starts. */
export class LiveWorkshop {
  lines = $state.raw<MonitoredLine[]>([]);
  monitoring = false;
  /** The console that was last picked by hand, until its panel has been brought into sight. */
  picked = $state<string>();
  /** Kept through a reload, so that settings which were being typed are still the ones in sight. */
  readonly #chosen = new Draft('workshop.console', '');
  readonly #polled: Polled<WorkshopView>;

  constructor(everyMs: number) {
    this.#polled = new Polled(() => this.#fetchView(), everyMs);
  }

  get view(): WorkshopView | undefined {
    return this.#polled.value;
  }

  get problem(): string | undefined {
    return this.#polled.problem?.message;
  }

  focus(id: string): void {
    this.#chosen.value = this.picked = id;
    this.lines = [];
    void this.#polled.refresh();
  }

  /** Resolves to whether it was done. A refusal is shown for you. */
  perform(order: WorkshopOrder): Promise<boolean> {
    return this.#polled.after(api('workshop', { body: order }));
  }

  async #fetchView(): Promise<WorkshopView> {
    if (document.hidden && this.view) return this.view;
    const connected = this.view?.consoles.filter((console) => console.connected) ?? [];
    const focus = (connected.find(({ id }) => id === this.#chosen.value) ?? connected[0])?.id ?? this.#chosen.value;
    const lastLine = (): number => this.lines.at(-1)?.number ?? 0;
    const monitor = this.monitoring ? `&linesAfter=${lastLine()}` : '';
    const view = await api<WorkshopView>(`workshop?focus=${encodeURIComponent(focus)}${monitor}`);
    // Drawing a hall's consoles afresh five times a second would be wasted work.
    if (JSON.stringify(view) === JSON.stringify(this.view)) return this.view!;
    if (!this.#chosen.value && view.detail) this.#chosen.value = view.detail.id;
    const lines = view.detail?.lines.filter(({ number }) => number > lastLine()) ?? [];
    if (lines.length > 0) this.lines = [...this.lines, ...lines].slice(-LINES_KEPT);
    return view;
  }
}
