import { accept, refuse } from '../../common/public/outcome.ts';
import { COMMAND } from '../../engine/public/seat.ts';
import { titled } from '../../common/public/words.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import { waitingFor } from '../../engine/sealed-orders.ts';
import { format, isOrder, parse, type Command } from './commands.ts';
import { commandSteps } from './desk.ts';
import { evolve, start, type Event } from './events.ts';
import { sealOrder } from './orders.ts';
import { promptFor } from './prompts.ts';
import { readout } from './readout.ts';
import { takeReport } from './reports.ts';
import { Run } from './run.ts';
import { result } from './score.ts';
import { scriptedSeat } from './scripted-seats.ts';
import { formatSetup, setup, SETUP_WORDS } from './setup.ts';
import { currentGroup, playerSeats, type Opening, type State } from './state.ts';
import { tell, type Entry } from './tell.ts';
import { advance } from './turn.ts';
import type { View } from './view-types.ts';
import { panel, view } from './view.ts';

export interface NewGalena {
  opening: Opening;
  state: State;
  command: Command;
  event: Event;
  view: View;
  entry: Entry;
}

export const newGalena: Ruleset<NewGalena> = {
  id: 'new-galena',
  title: 'New Galena',
  setupWords: SETUP_WORDS,
  panelLabels: {
    greens: 'Escaped or prizes',
    shields: 'Ship lost',
    primary: 'Warp failed',
    secondary: 'Pursuit battle',
    torpedoes: 'Order due',
  },
  setup,
  start,
  evolve,
  result,
  view,
  tell,
  panel,
  readout,
  parse,
  format,
  formatSetup,
  bot: scriptedSeat,

  seats: ({ field }) => playerSeats(field).map((id) => ({ id, label: titled(id) })),
  awaiting: (state) => (commandSteps(state).length > 0 ? [COMMAND] : waitingFor(state.orders)),

  decision(state, seat) {
    if (seat !== COMMAND && !waitingFor(state.orders).includes(seat)) return 'none';
    return `${state.turn} ${state.phase} ${currentGroup(state)?.number}`;
  },

  decide(state, command, { seat, dice, chance }) {
    const run = new Run(state, dice);
    if (isOrder(command)) {
      const sealed = sealOrder(state, seat, command);
      if (!sealed.ok) return sealed;
      run.emit(sealed.value);
    } else {
      if (seat !== COMMAND) return refuse('forbidden', 'Only Command may enter that line.');
      const refusal = takeReport(run, command, chance);
      if (refusal) return refusal;
    }
    advance(run, !state.commandRolls || command.type === 'roll');
    return accept(run.events);
  },

  actions(state, seat) {
    if (seat === COMMAND) return commandSteps(state);
    if (!waitingFor(state.orders).includes(seat)) return [];
    const prompt = promptFor(state, seat);
    if (prompt.form === 'choice') return prompt.choices;
    return [{ label: prompt.title, line: prompt.form, input: { label: 'Ships', kind: 'words' } }];
  },
};
