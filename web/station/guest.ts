import type { DisplayNews, Seated, StationNews } from '../../server/hall/public/report.ts';
import { isThisMachine } from '../shell/address.ts';
import { api, randomId } from '../shell/api.ts';
import { kept, keptWithPage } from '../shell/kept.ts';
import type { LiveTable } from '../shell/live-table.svelte.ts';
import { attempt } from '../shell/toasts.svelte.ts';

/** What a phone sends to take a seat. */
export interface SeatRequest {
  station: string;
  code: string;
  pass?: string;
  seat: string;
  name: string;
  choice?: string;
}

/** How this phone got its last seat at a station. A rematch asks for the same again. */
export const lastRequest = kept<SeatRequest & { table: string }>('last-seat-request');

export async function takeSeat(request: SeatRequest): Promise<Seated> {
  const { station, ...fields } = request;
  const keptPerson = keptWithPage<string>('person');
  const person = keptPerson.read() ?? randomId();
  keptPerson.keep(person);
  const seated = await api<Seated>(`stations/${station}/join`, {
    key: '',
    body: { ...fields, person },
    repeatable: true,
  });
  keptWithPage<Seated>(`guest.${station}`).keep(seated);
  lastRequest.keep({ ...request, table: seated.table });
  return seated;
}

export const seatPath = ({ table, token }: Seated): string => `/guest/${table}#${token}`;

export const tellStation = (
  { id, token }: LiveTable,
  action: 'start' | 'leave' | 'return' | 'more-time' | 'rematch',
  seat?: string,
): Promise<unknown> => attempt(api(`tables/${id}/guest`, { key: token, body: { action, seat } }));

/** Makes a table's pages call people by the names that they gave at the station. */
export function nameGuests(table: LiveTable, { seats }: StationNews): void {
  const names = Object.fromEntries(seats.map(({ id, guest }) => [id, guest]));
  if (JSON.stringify(names) !== JSON.stringify(table.guestNames)) table.guestNames = names;
}

/** Where phones can reach the bridge: at this page's own address, unless that works on this computer alone. */
export const joinOrigin = ({ address }: DisplayNews): string =>
  isThisMachine(location.hostname) && address ? address : location.origin;

export const inMinutes = (ms: number): string => `${Math.ceil(ms / 60_000)} min`;
