import { systemClock, type Clock } from '../common/clock.ts';
import { DONE, refuse, type Outcome } from '../common/public/outcome.ts';
import { Queue } from '../common/queues.ts';
import { BoardError } from '../link/errors.ts';
import { isAddress } from '../ports/public/address.ts';
import { readRanges } from '../ports/public/pixels.ts';
import type { Console } from '../console/console.ts';
import type { Hardware } from '../console/hardware.ts';
import { filledHoles } from '../console/public/holes.ts';
import { PRACTICE_ID, type PracticeWiring, type SeatedTable } from './public/workshop.ts';
import type { ConsoleDetail, WorkshopOrder, WorkshopQuery, WorkshopView } from './public/workshop.ts';
import { Wizard } from './wizard/wizard.ts';
import { applyPreset, changeSettings, importSettings, NO_SETTINGS, rename } from './console-orders.ts';
import { Monitor } from './monitor.ts';
import { pinChoices } from './pins.ts';
import { PortJobs } from './port-jobs.ts';
import { Practice } from './practice.ts';

export interface WorkshopOptions {
  seatedTables(): SeatedTable[];
  clock?: Clock;
}

type Answer = Outcome<undefined>;
type ConsoleOrder = Exclude<Extract<WorkshopOrder, { id: string }>, { do: 'place' }>;

const NO_PRACTICE = refuse('not-found', 'There is no practice board on the bench.');

/** What a builder does with ports and boards. The page and the command line both work through `view` and `perform`. */
export class Workshop {
  readonly #clock: Clock;
  readonly #jobs: PortJobs;
  readonly #monitor: Monitor;
  readonly #wizards = new WeakMap<Console, Wizard>();
  /** Two changes at once would mix their chunks of settings, so a console takes its orders in turn. */
  readonly #queues = new WeakMap<Console, Queue>();
  #practice?: Practice;

  constructor(
    private readonly hardware: Hardware,
    private readonly options: WorkshopOptions,
  ) {
    this.#clock = options.clock ?? systemClock;
    this.#jobs = new PortJobs(hardware.ports, this.#clock);
    this.#monitor = new Monitor(this.#clock);
    hardware.consoles.forget(PRACTICE_ID);
  }

  view(query: WorkshopQuery = {}): WorkshopView {
    const { ports, consoles } = this.hardware;
    return {
      scans: ports.scans,
      listingFault: ports.listingFault,
      ports: ports.reports,
      ...this.#jobs.latest,
      consoles: consoles.list(),
      tables: this.options.seatedTables(),
      detail: this.#detail(query),
    };
  }

  perform(order: WorkshopOrder): Promise<Answer> {
    return this.#carryOut(order).catch((error: unknown) => {
      if (error instanceof BoardError) return refuse('board', error.message);
      throw error;
    });
  }

  async close(): Promise<void> {
    await this.#practice?.connection.close();
  }

  async #carryOut(order: WorkshopOrder): Promise<Answer> {
    const { ports, consoles } = this.hardware;
    switch (order.do) {
      case 'allow':
        return isAddress(order.path) ? ports.addAddress(order.path) : ports.choose(order.path, 'allowed');
      case 'ignore':
        return ports.choose(order.path, 'ignored');
      case 'forget':
        return isAddress(order.path) ? ports.removeAddress(order.path) : ports.choose(order.path, undefined);
      case 'flash':
        return this.#jobs.flash(order);
      case 'keep-key':
        return ports.addKey(order.board);
      case 'drop-key':
        return ports.dropKey(order.path);
      case 'check':
        return this.#jobs.check(order.path);
      case 'place':
        return consoles.move(order.id, order.place);
      case 'gather':
        return consoles.gather(order.table);
      case 'practise':
        return this.#practise(order.wiring);
      case 'practice-peg':
        this.#practice?.board.setPeg(order.hole, order.present);
        return this.#practice ? DONE : NO_PRACTICE;
      case 'practice-press':
        this.#practice?.press(order.key);
        return this.#practice ? DONE : NO_PRACTICE;
      default:
        return this.#queueForConsole(order);
    }
  }

  #queueForConsole(order: ConsoleOrder): Answer | Promise<Answer> {
    const console = this.hardware.consoles.connected.get(order.id);
    if (!console) return refuse('not-found', `No console ${order.id} is connected.`);
    if (!this.#queues.has(console)) this.#queues.set(console, new Queue());
    return this.#queues.get(console)!.run(() => this.#workOn(console, order));
  }

  async #workOn(console: Console, order: ConsoleOrder): Promise<Answer> {
    const wizard = this.#wizards.get(console);
    if (order.do === 'answer') {
      const taken = wizard?.dialogue.answer(order.step, order.choice);
      return taken ? DONE : refuse('taken', 'The wizard is not asking that now.');
    }
    if (order.do === 'close-wizard') {
      wizard?.dialogue.stop('Stopped.');
      await wizard?.ended;
      this.#wizards.delete(console);
      return DONE;
    }
    if (wizard && !wizard.view.ending) return refuse('taken', 'Finish or stop the wiring wizard first.');

    const { layout } = console.board.greeting;
    switch (order.do) {
      case 'blink':
        console.blink();
        return DONE;
      case 'test-lamps':
        console.testLamps();
        return DONE;
      case 'new-identity':
        if (!layout.settings) return NO_SETTINGS;
        await console.board.assignIdentity();
        return DONE;
      case 'name':
        return rename(this.hardware.consoles, console, order.id, order.name);
      case 'set':
        return changeSettings(console, order.changes);
      case 'preset':
        return applyPreset(console, order.preset);
      case 'pixels':
        return this.#mapPixels(order.id, order.ranges);
      case 'import':
        return importSettings(console, order.text);
      case 'start-wizard':
        if (!layout.probes || !layout.settings) return refuse('unable', "This board's firmware has no wiring probes.");
        this.#wizards.set(console, new Wizard(console, this.#clock));
        return DONE;
    }
  }

  async #mapPixels(id: string, typed: string): Promise<Answer> {
    const strip = this.hardware.ports.network.strips.get(id);
    if (!strip) return refuse('unable', 'Only a WLED strip has ranges of pixels.');
    const ranges = readRanges(typed, strip.map.pixelCount);
    return ranges.ok ? strip.saveRanges(ranges.value) : ranges;
  }

  async #practise(wiring: PracticeWiring | null): Promise<Answer> {
    const { consoles } = this.hardware;
    const old = this.#practice;
    const practice = (this.#practice = wiring ? new Practice(wiring, this.#clock) : undefined);
    await old?.connection.close();
    consoles.forget(PRACTICE_ID);
    if (practice) consoles.add(await practice.connection.greeted(), 'the simulator', 'practice');
    return DONE;
  }

  #detail({ focus = '', linesAfter }: WorkshopQuery): ConsoleDetail | undefined {
    const console = this.hardware.consoles.connected.get(focus);
    if (!console) return undefined;
    const { board, settings } = console;
    const practice = board === this.#practice?.connection ? this.#practice : undefined;
    return {
      ...board.greeting,
      id: focus,
      settings,
      pins: pinChoices(board.greeting.model),
      pixels: this.hardware.ports.network.strips.get(focus)?.map,
      ...(practice?.face ?? { lamps: [...(board.shown ?? console.frame).lamps], pegs: filledHoles(console.sensed) }),
      faults: board.faults,
      roundTripMs: board.roundTripMs,
      wizard: this.#wizards.get(console)?.view,
      lines: linesAfter === undefined ? [] : this.#monitor.read(board, linesAfter),
    };
  }
}
