import { tidy } from '../common/public/words.ts';
import type { Change } from '../store/change.ts';
import type { Documents } from '../store/documents.ts';
import { newKey } from '../store/keys.ts';
import type { Call, TableReport, WaitingGroup } from './public/report.ts';

const KIND = 'waiting-group';

/** The groups that wait for a table, and which of them is called to which. */
export class WaitingList {
  /** Longest wait first. */
  readonly #groups = new Map<string, WaitingGroup>();
  #calls: Call[] = [];

  constructor(private readonly documents: Documents) {
    for (const { id, value } of documents.all(KIND)) {
      const { name, since } = value as WaitingGroup;
      this.#groups.set(id, { id, name: tidy(name), since });
    }
  }

  groups(): WaitingGroup[] {
    return [...this.#groups.values()];
  }

  /** Adding the same id again changes nothing. */
  async add(name: string, id = newKey()): Promise<void> {
    const since = this.#groups.get(id)?.since ?? Date.now();
    await this.documents.put(KIND, id, { name, since });
    this.#groups.set(id, { id, name, since });
  }

  async remove(id: string): Promise<void> {
    await this.documents.delete(KIND, id);
    this.#groups.delete(id);
  }

  clearIn(change: Change): Change {
    return change.run('DELETE FROM documents WHERE kind = ?', KIND).onCommit(() => this.#groups.clear());
  }

  /**
   * Calls the groups that have waited longest to the free tables, one to each. A call stands until a game starts there,
   * so that nobody is sent elsewhere as they walk over. If two bridges call to one table, the longer wait keeps it.
   */
  call(tables: Pick<TableReport, 'table' | 'phase' | 'closed'>[], byOtherBridges: Call[]): Call[] {
    const phases = new Map(tables.map(({ table, phase }) => [table, phase]));
    const stands = ({ table, group }: Call): boolean =>
      this.#groups.has(group.id) &&
      ['idle', 'gathering'].includes(phases.get(table) ?? '') &&
      !byOtherBridges.some((other) => other.table === table && other.group.since < group.since);
    const standing = this.#calls.filter(stands);
    const spokenFor = new Set([...standing, ...byOtherBridges].map(({ table }) => table));
    const called = new Set(standing.map(({ group }) => group.id));
    const free = tables.filter(({ table, phase, closed }) => phase === 'idle' && !closed && !spokenFor.has(table));
    const next = this.groups().filter(({ id }) => !called.has(id));
    const fresh = next.slice(0, free.length).map((group, index) => ({ table: free[index]!.table, group }));
    return (this.#calls = [...standing, ...fresh]);
  }
}
