import { HELM_BUTTONS, type HelmButton } from '../../firmware-protocol/index.ts';
import type { Clock } from '../common/clock.ts';
import type { Connection } from '../link/connection.ts';
import { SimulatedBoard } from '../sim/board.ts';
import { settingsWithHelm, type Wiring } from '../sim/wiring.ts';
import { filledHoles } from '../console/public/holes.ts';
import { PRACTICE_ID, type ConsoleDetail, type PracticeWiring } from './public/workshop.ts';
import { connectSimulated } from '../console/simulated-console.ts';

/** The strip snakes back along the second row, as real ones do. */
const SCRAMBLED = {
  lampAddresses: [0, 1, 2, 3, 4, 9, 8, 7, 6, 5, 10, 11, 12, 13],
  pegPins: [6, 5, 4, 3, 2, 7, 8, 9, 10, 11, 17, 16, 15, 14],
  colourOrder: 'rgb',
} satisfies Partial<Wiring>;

const WIRINGS: Record<PracticeWiring, Partial<Wiring>> = {
  sound: {},
  scrambled: SCRAMBLED,
  faulty: { ...SCRAMBLED, deadLamps: [2], groundedPins: [8], pegPins: SCRAMBLED.pegPins.with(12, 16) },
};

const PRESS_MS = 400;

/** A simulated board on the workbench, for trying the workshop with no hardware. */
export class Practice {
  readonly board: SimulatedBoard;
  readonly connection: Connection;
  readonly #stuck: number[];

  constructor(
    wiring: PracticeWiring,
    private readonly clock: Clock,
  ) {
    const settings = { name: 'Practice board' };
    this.board = new SimulatedBoard({ id: PRACTICE_ID, clock, settings, wiring: WIRINGS[wiring] });
    this.connection = connectSimulated(this.board, clock);
    this.#stuck = this.board.wiring.groundedPins;
  }

  /** What a person would see, which with wrong wiring is not what the bridge believes. */
  get face(): Pick<ConsoleDetail, 'lamps' | 'pegs'> {
    const { frame, wiring, storage, pegsIn } = this.board;
    const lights = frame && frame.mood !== 'identify' ? this.board.colours : this.board.lights;
    const lamps = lights.map((colour, hole) => {
      const lamp = frame?.lamps[storage.settings.lampAddresses.indexOf(wiring.lampAddresses[hole] ?? null)];
      return { colour, pattern: (colour !== 'off' && lamp?.pattern) || 'steady' };
    });
    return { lamps, pegs: filledHoles(pegsIn) };
  }

  /** Holds a button for long enough that the wizard feels its pin. */
  press(key: HelmButton): void {
    const pin = settingsWithHelm().helmPins[HELM_BUTTONS.indexOf(key)]!;
    this.board.press(key);
    this.board.rewire({ groundedPins: [...this.#stuck, pin] });
    this.clock.after(PRESS_MS, () => {
      if (this.board.wiring.groundedPins.includes(pin)) this.board.rewire({ groundedPins: this.#stuck });
    });
  }
}
