import type { Consoles } from '../console/consoles.ts';
import type { KeyedConsoles } from '../console/keyed-consoles.ts';
import type { IconDealer } from '../decks/cards.ts';
import type { Checklist } from '../hall/checklist.ts';
import type { Hall } from '../hall/hall.ts';
import type { Network } from '../mqtt/network.ts';
import type { Documents } from '../store/documents.ts';
import type { Journals } from '../store/journals.ts';
import type { StoredLibrary } from '../store/stored-library.ts';
import type { SeatTokens } from '../table/seat-tokens.ts';
import type { Tables } from '../table/tables.ts';
import type { Workshop } from '../workshop/workshop.ts';
import { guard } from './access.ts';
import { audienceRoutes } from './audience-routes.ts';
import { consoleKeyRoutes } from './console-key-routes.ts';
import { consoleRoutes } from './console-routes.ts';
import { dayRoutes } from './day-routes.ts';
import { deckRoutes } from './deck-routes.ts';
import { eventRoutes } from './event-routes.ts';
import { hallRoutes } from './hall-routes.ts';
import { hostRoutes } from './host-routes.ts';
import { OK, routeOptions, type Api } from './http.ts';
import type { JoinCodes } from './join-codes.ts';
import { libraryRoutes } from './library-routes.ts';
import { playerRoutes } from './player-routes.ts';
import type { Address } from './public/messages.ts';
import { relayRoutes } from './relay-routes.ts';
import { seatRoutes } from './seat-routes.ts';
import { spectatorRoutes } from './spectator-routes.ts';
import { stationRoutes } from './station-routes.ts';
import { workshopRoutes } from './workshop-routes.ts';

/** The parts of the bridge that routes work with. */
export interface Services {
  documents: Documents;
  journals: Journals;
  library: StoredLibrary;
  tables: Tables;
  tokens: SeatTokens;
  hall: Hall;
  checklist: Checklist;
  codes: JoinCodes;
  consoles: Consoles;
  keyed: KeyedConsoles;
  workshop: Workshop;
  network?: Network;
  hostKey: string;
  /** Stands in links in place of the address that a request came to. Pages from this origin are the bridge's own. */
  publicUrl?: string;
  addresses: () => Address[];
  dealIcon: IconDealer;
  setDate?: (epochMs: number) => Promise<void>;
}

/** Adds every route under `/api`, and the guard that checks their keys. */
export function addRoutes(api: Api, services: Services): void {
  const route = routeOptions('Bridge');
  guard(api, services);

  api.get('/api/openapi.json', route('open', 'This description'), () => api.swagger());
  api.get('/api/health', route('open', 'Is the bridge up?'), () => OK);
  api.get('/api/key', route('staff', "Is this the host's key, or the staff's?"), ({ isHost }) => ({ isHost }));
  hostRoutes(api, services);
  playerRoutes(api, services);
  seatRoutes(api, services);
  libraryRoutes(api, services);
  deckRoutes(api, services);
  hallRoutes(api, services);
  relayRoutes(api, services);
  stationRoutes(api, services);
  dayRoutes(api, services);
  eventRoutes(api, services);
  spectatorRoutes(api, services);
  audienceRoutes(api, services);
  consoleRoutes(api, services);
  consoleKeyRoutes(api, services);
  workshopRoutes(api, services);
  api.get('/api/addresses', route('staff', 'Where phones may reach the bridge'), services.addresses);
}
