import { confirmed, type MenuItem, type Readout } from '../../engine/public/panel.ts';
import type { SeatId } from '../../engine/public/seat.ts';
import { lineOf, type Choice, type Report } from './public/commands.ts';
import { nextLabel, reportsFor } from './public/reports.ts';
import type { MissionView } from './public/view.ts';

/** The reports that are owed, or else the next phase and this phase's usual reports. Corrections are left to the pages. */
export function readout(view: MissionView, seat: SeatId): Readout {
  if (view.debrief) return { menu: [] };
  const order = ({ label, command }: Choice): MenuItem => {
    const line = lineOf(command);
    return view.finalLines?.includes(line) ? confirmed({ label, line }, 'End the mission') : { label, line };
  };
  const nameOf = (about: string): string => view.ships.find(({ id }) => id === about)?.name ?? about;
  const reports = (wanted: Report['weight']): MenuItem[] =>
    reportsFor(view, [seat])
      .filter(({ weight }) => weight === wanted)
      .map(({ about, label, choices }) => ({ label: `${nameOf(about)}, ${label}`, items: choices.map(order) }));
  const next = order({ label: nextLabel(view), command: { type: 'next', ends: view.phase } });
  return { menu: [...(view.owed.length > 0 ? reports('owed') : [next]), ...reports('usual')] };
}
