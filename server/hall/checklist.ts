import { networkInterfaces } from 'node:os';
import type { Clock } from '../common/clock.ts';
import { counted } from '../common/public/words.ts';
import type { ConsoleSummary } from '../console/public/views.ts';
import type { Documents } from '../store/documents.ts';
import type { Hall } from './hall.ts';
import type { Check, ChecklistReport } from './public/day.ts';
import type { Station } from './station.ts';

interface Services {
  hall: Hall;
  documents: Documents;
  clock: Clock;
  /** Where phones may reach the bridge. */
  addresses: () => { url: string }[];
}

/** The device that the checklist is being read on. */
export interface Reader {
  ip: string;
  /** The name and port under which it reached the bridge. */
  host: string;
  /** Its clock, and its minutes behind UTC as JavaScript counts them. */
  now?: number;
  offset?: number;
}

const SIGNS = ['hall', 'signs'] as const;
const CLOCK_SLACK_MS = 120_000;
/** Yesterday's phone says nothing of today's network. */
const PHONE_COUNTS_MS = 6 * 3_600_000;
const MOST_VISITORS = 16;

function isThisComputer(ip: string): boolean {
  const plain = ip.replace(/^::ffff:/, '');
  const own = Object.values(networkInterfaces()).flatMap((infos = []) => infos.map(({ address }) => address));
  return plain.startsWith('127.') || own.includes(plain);
}

function clockCheck({ ip, now, offset }: Reader, maySet: boolean): Check {
  const time = new Date().toLocaleString('en-GB', { dateStyle: 'full', timeStyle: 'short' });
  const check = { kind: 'clock', title: 'The clock', found: `The bridge says that it is ${time}.` } as const;
  if (now !== undefined && Math.abs(now - Date.now()) > CLOCK_SLACK_MS) {
    const how = maySet ? 'press “Set the bridge’s clock”' : 'set the date and time on the bridge’s computer';
    return { ...check, remedy: `This device disagrees. If it is right, ${how}. Leave the bridge running.` };
  }
  if (offset !== undefined && offset !== new Date().getTimezoneOffset()) {
    const remedy =
      'This device is in another time zone. Set the zone on the bridge’s computer, and restart the bridge.';
    return { ...check, kind: 'time-zone', remedy };
  }
  const isCompared = now !== undefined && !isThisComputer(ip);
  return { ...check, found: `${check.found} ${isCompared ? 'This device agrees.' : 'Compare that with your watch.'}` };
}

function stationChecks({ id, record, display, setupFault }: Station): Check[] {
  const { name, displayKey } = record;
  const screen = { kind: 'display', title: `${name}: display` } as const;
  const sound = { kind: 'sound', title: `${name}: sound` } as const;
  const checks: Check[] = [];
  if (setupFault) {
    const remedy = 'Choose its game and questions again under “Set up stations”.';
    checks.push({ kind: 'stations', title: `${name}: game`, found: setupFault, remedy });
  }
  if (!display) {
    const remedy =
      'Wake its tablet and check its Wi-Fi. For a new tablet, scan this code, and keep it from the public.';
    return [...checks, { ...screen, found: 'It is not connected.', remedy, path: `/display/${id}#${displayKey}` }];
  }
  return [
    ...checks,
    { ...screen, found: 'It is connected.' },
    display.sound
      ? { ...sound, found: 'It is on. Listen for the hum, since the bridge cannot see the volume.' }
      : { ...sound, found: 'It is off.', remedy: 'Press “Go live” on that display, and turn its volume up.' },
  ];
}

function consoleCheck({ name, connected, health, place, spare }: ConsoleSummary, isSeatFree: boolean): Check {
  const check = { kind: 'console', title: `Console: ${name}`, found: health.text } as const;
  if (!connected)
    return {
      ...check,
      remedy: 'Plug it in with a data cable, on a powered hub. Or give its seat to a spare on the hall page.',
    };
  if (health.level !== 'good')
    return { ...check, remedy: 'Check its cable and pegs. If that does not help, test it in the workshop.' };
  if (place) return check;
  if (spare || !isSeatFree) return { ...check, found: 'It answers, and is a spare.' };
  return {
    ...check,
    found: 'It has no seat.',
    remedy: 'Give it one under “Consoles” on the hall page.',
  };
}

/** What must work before the doors open, with a remedy for whatever does not. */
export class Checklist {
  /** When another device last opened a station's join page, by the name and port that it used. */
  readonly #visitors = new Map<string, number>();

  constructor(private readonly services: Services) {}

  /** Join pages ask every two seconds, and listing the network's interfaces is slow on some systems. */
  noteVisitor(ip: string, host: string): void {
    const now = this.services.clock.now();
    if (now - (this.#visitors.get(host) ?? -Infinity) < 60_000 || isThisComputer(ip)) return;
    this.#visitors.delete(host);
    this.#visitors.set(host, now);
    if (this.#visitors.size > MOST_VISITORS) this.#visitors.delete(this.#visitors.keys().next().value!);
  }

  notePrintedSigns(address: string): Promise<void> {
    return this.services.documents.put(...SIGNS, address);
  }

  report(reader: Reader, maySetClock: boolean): ChecklistReport {
    const { hall, documents } = this.services;
    const signs = documents.get(...SIGNS) as string | undefined;
    const stations = hall.stations.all;
    const consoles = hall.consoles();
    const isSeatFree = stations.some(
      ({ table: { id, match } }) =>
        match.ruleset.panel && consoles.filter(({ place }) => place?.table === id).length < match.players.length,
    );
    const remedy = 'Put this right first.';
    const checks: Check[] = [
      ...hall.needs().map((found) => ({ kind: 'bridge', title: 'The bridge', found, remedy }) as const),
      clockCheck(reader, maySetClock),
      {
        kind: 'stations',
        title: 'Stations',
        found: `The hall has ${counted(stations.length, 'station')}.`,
        remedy: stations.length === 0 ? 'Add one for each table under “Set up stations”.' : undefined,
      },
      ...(stations[0] ? [this.#signsCheck(signs, reader), this.#phoneCheck(signs, stations[0])] : []),
      ...stations.flatMap(stationChecks),
      ...consoles.map((board) => consoleCheck(board, isSeatFree)),
    ];
    return { checks, signs, maySetClock };
  }

  /** The names and ports under which phones have reached the bridge lately. */
  #hostsReached(): string[] {
    const since = this.services.clock.now() - PHONE_COUNTS_MS;
    return [...this.#visitors].filter(([, at]) => at > since).map(([host]) => host);
  }

  #signsCheck(signs: string | undefined, reader: Reader): Check {
    const check = { kind: 'signs', title: 'The address on the signs' } as const;
    const addresses = this.services.addresses().map(({ url }) => url);
    // The bridge cannot list its names, such as table.local, but it knows which of them have worked.
    const hosts = [...this.#hostsReached(), ...(isThisComputer(reader.ip) ? [] : [reader.host])];
    if (signs && (addresses.includes(signs) || hosts.includes(new URL(signs).host)))
      return { ...check, found: `They say ${signs}, which is the bridge’s address.` };
    if (addresses.length + hosts.length === 0) {
      const remedy =
        'Connect the bridge’s computer to the hall’s router. If you started it with --host, leave that out.';
      return { ...check, found: 'The bridge is on no network that a phone can reach.', remedy };
    }
    if (!signs)
      return { ...check, found: 'No signs have been printed.', remedy: 'Print them under “Signs and displays”.' };
    return {
      ...check,
      found: `They say ${signs}, but the bridge is at ${addresses[0] ?? hosts[0]}.`,
      remedy:
        'Give the bridge its old address again in the router, or print the signs again under “Signs and displays”.',
    };
  }

  #phoneCheck(signs: string | undefined, station: Station): Check {
    const check = { kind: 'phone', title: 'A phone' } as const;
    const hosts = this.#hostsReached();
    const host = signs ? hosts.find((reached) => reached === new URL(signs).host) : hosts[0];
    if (host) return { ...check, found: `One has reached the bridge at ${host}.` };
    return {
      ...check,
      found: `None has opened a table’s page${signs ? ' at the address on the signs' : ''} yet.`,
      remedy:
        'Join the hall’s Wi-Fi with a phone, and scan a sign or this code. If nothing opens, turn off the phone’s ' +
        'mobile data, turn off “client isolation” in the router, and let Node through the computer’s firewall.',
      path: `/join/${station.id}`,
    };
  }
}
