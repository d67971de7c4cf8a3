import { EventEmitter } from 'node:events';
import type { BindingInterface } from '../../ports/binding.ts';
import type { Choice } from '../../ports/consent.ts';
import type { PortReport } from '../../ports/public/report.ts';
import { DocumentCache } from '../../store/document-cache.ts';
import type { Documents } from '../../store/documents.ts';
import { newKey } from '../../store/keys.ts';
import type { BrokerContext } from '../broker.ts';
import { Channel } from '../tls/channel.ts';
import { CarriedPorts } from './carried-ports.ts';
import { fromBridgeSchema, RELAY_END, requestSchema, type FromBridge, type RelayRequest } from './messages.ts';
import { awaitPairing, newCode, type Invitation, type Pairing } from './pairing.ts';

export interface RelayOptions {
  name: string;
  documents: Documents;
  serial?: readonly string[];
  scan?: boolean;
  binding?: BindingInterface;
}

/** What a relay stores about itself. It always has a code, so that it can be paired again whatever became of its bridge. */
interface Identity {
  id: string;
  code: string;
  bridge?: Pairing;
}

interface RelayEvents {
  /** Its bridge has come or gone, or it has a new code. */
  change: [];
  verdict: [report: PortReport];
  /** A bridge is calling that runs another release. */
  'other-release': [];
}

const IDENTITY = ['relay-identity', 'own'] as const;
/** A device that floods its port loses bytes past this, as it would on a serial line, and the relay stays connected. */
const MAX_BACKLOG_BYTES = 64 * 1024;

/** The program at a table, which carries this computer's ports to the bridge that it is paired with. */
export class Relay extends EventEmitter<RelayEvents> {
  readonly #context: BrokerContext;
  readonly #options: RelayOptions;
  readonly #choices: DocumentCache<Choice>;
  readonly #carried: CarriedPorts;
  #identity: Identity;
  /** The last code's stays open too, until its bridge has had the answer. */
  #invitations: Invitation[] = [];
  #channel?: Channel<FromBridge, RelayRequest>;
  #lastListing?: string;
  #cancelListing?: () => void;
  #portsStarted = false;
  #closed = false;

  constructor(context: BrokerContext, options: RelayOptions) {
    super();
    const { documents, serial, scan, binding } = options;
    this.#context = context;
    this.#options = options;
    this.#identity = (documents.get(...IDENTITY) as Identity | undefined) ?? { id: newKey(), code: newCode() };
    this.#choices = new DocumentCache(documents, 'port', context.onFault);
    this.#carried = new CarriedPorts({ paths: serial, scan, binding, clock: context.clock, choices: this.#choices });
    this.#carried.ports.on('verdict', (report) => this.emit('verdict', report));
    this.#carried.on('change', () => this.#sendListing());
    this.#carried.on('bytes', (message) => {
      if (this.#channel && this.#channel.backlog < MAX_BACKLOG_BYTES) this.#channel.send(message);
    });
  }

  get code(): string {
    return this.#identity.code;
  }

  /** The name of the bridge that it is paired with. */
  get bridge(): string | undefined {
    return this.#identity.bridge?.name;
  }

  get connected(): boolean {
    return this.#channel?.up ?? false;
  }

  start(): Promise<void> {
    return this.#become(this.#identity);
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.removeAllListeners();
    this.#cancelListing?.();
    for (const invitation of this.#invitations) invitation.close();
    this.#channel?.close();
    await this.#carried.ports.close();
    await this.#choices.saved();
  }

  async #become(identity: Identity): Promise<void> {
    const { documents, name } = this.#options;
    await documents.put(...IDENTITY, identity);
    const invitation = await awaitPairing(this.#context, { ...identity, name }, (bridge) =>
      this.#become({ id: identity.id, code: newCode(), bridge }),
    );
    if (this.#closed) return invitation.close();
    this.#invitations.push(invitation.on('other-release', () => this.emit('other-release')));
    if (this.#invitations.length > 2) this.#invitations.shift()!.close();
    this.#channel?.close();
    this.#identity = identity;
    this.#channel = identity.bridge && this.#awaitBridge(identity.bridge);
    this.emit('change');
  }

  #awaitBridge(bridge: Pairing): Channel<FromBridge, RelayRequest> {
    const carried = this.#carried;
    return new Channel(this.#context, {
      ...RELAY_END,
      key: Buffer.from(bridge.key, 'base64'),
      hears: { schema: fromBridgeSchema, take: (message) => carried.take(message) },
      serves: { schema: requestSchema, answer: (request) => carried.answer(request) },
    })
      .on('up', () => {
        // No port is listed or opened until a bridge has been heard.
        if (!this.#portsStarted) carried.ports.start().catch(this.#context.onFault);
        this.#portsStarted = true;
        this.#lastListing = undefined;
        this.#sendListing();
        this.emit('change');
      })
      .on('down', () => {
        carried.takeBackLent();
        this.emit('change');
      })
      .on('other-release', () => this.emit('other-release'));
  }

  /** A port that comes or goes unopened raises no event, so the listing is also looked at with each heartbeat. */
  #sendListing(): void {
    if (this.#closed) return;
    this.#cancelListing?.();
    this.#cancelListing = this.#context.clock.after(RELAY_END.timing.heartbeatMs, () => this.#sendListing());
    const listing = { ...this.#carried.listing, name: this.#options.name };
    const text = JSON.stringify(listing);
    if (text !== this.#lastListing) this.#channel?.send(listing);
    this.#lastListing = text;
  }
}
