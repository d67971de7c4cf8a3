import { DONE } from '../common/public/outcome.ts';
import { Queue } from '../common/queues.ts';
import type { Documents } from '../store/documents.ts';
import type { Answer } from '../table/table.ts';
import type { Hall } from './hall.ts';
import type { DayReport, DaySummary, Stage, StoredStage } from './public/day.ts';
import type { Station } from './station.ts';

interface StoredDay {
  stage: StoredStage;
  /** The start of the day that is being closed, so that its winners stay on show overnight. */
  from?: number;
}

const DAY = ['hall', 'day'] as const;
/** An evening that runs past midnight is still one day. */
const DAY_BEGINS_AT_HOUR = 5;

function startOfDay(): number {
  const start = new Date();
  if (start.getHours() < DAY_BEGINS_AT_HOUR) start.setDate(start.getDate() - 1);
  return start.setHours(DAY_BEGINS_AT_HOUR, 0, 0, 0);
}

function endGame(station: Station): Answer | Promise<Answer> {
  if (!station.inUse) return DONE;
  return station.record.begun ? station.table.manage({ kind: 'ended' }).then(() => station.score()) : station.next();
}

/** Takes this bridge's stations through a day: a rehearsal, open doors, last games and the close. */
export class Day {
  #stored: StoredDay;
  readonly #queue = new Queue();

  constructor(
    private readonly documents: Documents,
    private readonly hall: Hall,
  ) {
    this.#stored = (documents.get(...DAY) as StoredDay | undefined) ?? { stage: 'open' };
  }

  get storedStage(): StoredStage {
    return this.#stored.stage;
  }

  get stage(): Stage {
    const { stage } = this.#stored;
    return stage === 'last-games' && !this.hall.stations.all.some(({ inUse }) => inUse) ? 'closed' : stage;
  }

  summary(): DaySummary {
    return this.hall.scores.summary(this.#stored.from ?? startOfDay());
  }

  report(): DayReport {
    const inUse = this.hall.stations.all.filter(({ inUse }) => inUse).map(({ record }) => record.name);
    return { stage: this.stage, inUse, rehearsed: this.hall.scores.stored.rehearsalGames(), summary: this.summary() };
  }

  /**
   * Asking for `closed` ends the games that are still being played. Any stage may be asked for again. `keepScores` is for
   * a host who let guests in and forgot to end the rehearsal.
   */
  moveTo(stage: Stage, keepScores = false): Promise<Answer> {
    const { stations, scores, waiting } = this.hall;
    return this.#queue.run(async () => {
      const kept = keepScores ? await stations.changeAll((station) => station.keepRehearsal()) : DONE;
      if (!kept.ok) return kept;
      const closing = stage === 'last-games' || stage === 'closed';
      const stored: StoredDay = closing ? { stage: 'last-games', from: this.#stored.from ?? startOfDay() } : { stage };
      const change = this.documents.putIn(this.documents.database.change(), ...DAY, stored);
      if (keepScores) scores.stored.keepRehearsalIn(change);
      if (closing) waiting.clearIn(change);
      await change.onCommit(() => (this.#stored = stored)).commit();
      if (stage === 'rehearsal') return stations.changeAll((station) => station.rehearse());
      const cleared = await this.clearRehearsal();
      return stage === 'closed' && cleared.ok ? stations.changeAll(endGame) : cleared;
    });
  }

  /** Once a rehearsal is over, ends its games and deletes its scores. Each start calls it, in case a crash cut it off. */
  async clearRehearsal(): Promise<Answer> {
    if (this.#stored.stage === 'rehearsal') return DONE;
    const ended = await this.hall.stations.changeAll((station) => (station.record.rehearsal ? station.next() : DONE));
    await this.hall.scores.clearRehearsal();
    return ended;
  }

  /** Keeps the stage as it is until the work is done. */
  hold<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.#queue.run(work);
  }

  settled(): Promise<void> {
    return this.#queue.drained();
  }
}
