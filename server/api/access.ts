import { hash, timingSafeEqual } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import { MAX_WRONG_KEYS_A_MINUTE } from '../common/public/limits.ts';
import type { Grant } from '../store/grants.ts';
import { storedKey } from '../store/keys.ts';
import { Allowances, TOO_FAST, type Allowance } from './allowance.ts';
import { Attempts } from './attempts.ts';
import { HttpError, type Access, type Api } from './http.ts';
import type { Services } from './routes.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** `host` when left out. */
    access?: Access;
  }
  interface FastifyRequest {
    /** Set on `seat` and `invitation` routes. */
    grant: Grant;
    allowance: Allowance;
    /** Set on `host` and `staff` routes. */
    isHost: boolean;
  }
}

const KEY_PROTOCOL = 'key.';
const SHORTEST_SECRET = 16;

const NEEDS: Record<Exclude<Access, 'open'>, string> = {
  host: 'the host key, from the link that the bridge prints as it starts',
  staff: 'the staff key or the host key',
  spectator: "the spectators' key",
  display: "this station's display key",
  console: "this console's key",
  seat: "a token for one of this table's seats",
  invitation: 'an invitation to this table',
};

export const sameKey = (given: string, right: string | undefined): boolean =>
  right !== undefined && timingSafeEqual(hash('sha256', given, 'buffer'), hash('sha256', right, 'buffer'));

/** A browser's WebSocket cannot set headers, and an address ends up in logs, so its key rides in a subprotocol. */
export function keyOf({ headers }: FastifyRequest): string | undefined {
  const bearer = /^bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1];
  const protocol = headers['sec-websocket-protocol']?.split(/, */).find((name) => name.startsWith(KEY_PROTOCOL));
  return bearer ?? (protocol && Buffer.from(protocol.slice(KEY_PROTOCOL.length), 'hex').toString());
}

/** The random secret that lets a client repeat a request for a seat whose answer was lost. */
export function repeatSecretOf({ headers }: FastifyRequest): string | undefined {
  const secret = headers['idempotency-key']?.toString();
  if (secret === undefined || secret.length >= SHORTEST_SECRET) return secret;
  throw new HttpError(400, `An Idempotency-Key must be random, and at least ${SHORTEST_SECRET} characters long.`);
}

/**
 * A browser names no origin when it reads from its own, and tells a page nothing of why a socket was refused. So our
 * pages name theirs in a header, and learn at once if a proxy hides the name that they were opened under.
 */
function checkOrigin({ headers, host }: FastifyRequest, publicUrl: string | undefined): void {
  const origin = headers.origin ?? headers['page-origin']?.toString();
  if (origin === undefined || origin === publicUrl || URL.parse(origin)?.host === host.toLowerCase()) return;
  if (!headers['page-origin']) throw new HttpError(403, 'Pages from other sites may not use the bridge.');
  throw new HttpError(
    421,
    `The bridge does not know this address. The host should start it with --public-url ${origin}`,
  );
}

/** Checks the origin and key of every request under `/api`, before its body is read or its socket opens. */
export function guard(api: Api, { hostKey, publicUrl, tokens, documents, hall, keyed }: Services): void {
  const wrongKeys = new Attempts(MAX_WRONG_KEYS_A_MINUTE);
  const allowances = new Allowances();
  api.decorateRequest('grant');
  api.decorateRequest('allowance');
  api.decorateRequest('isHost', false);

  function charge(request: FastifyRequest, token: string): void {
    request.allowance = allowances.of(token);
    if (!request.allowance.spend()) throw new HttpError(429, TOO_FAST, { code: 'too-many' });
    if (request.ws) request.raw.socket.once('close', request.allowance.openSocket());
  }

  api.addHook('onRequest', async (request, reply) => {
    const { access = 'host' } = request.routeOptions.config;
    if (!request.routeOptions.url?.startsWith('/api/')) return;
    reply.header('cache-control', 'no-store');
    checkOrigin(request, publicUrl);
    if (access === 'open') return;

    const key = keyOf(request);
    if (!key) throw new HttpError(401, `This needs ${NEEDS[access]}.`);

    const { id = '' } = request.params as { id?: string };
    const grant = access === 'invitation' ? tokens.invitation(key, repeatSecretOf(request)) : tokens.find(key);
    if (grant) {
      const kind = grant.kind === 'invitation' ? 'invitation' : 'seat';
      request.grant = grant;
      charge(request, grant.token);
      if (access === kind && grant.tableId === id) return;
    } else if (sameKey(key, hostKey)) {
      request.isHost = true;
      if (access === 'host' || access === 'staff') return;
    } else if (sameKey(key, storedKey(documents, 'staff'))) {
      if (access === 'staff') return;
    } else if (sameKey(key, storedKey(documents, 'spectator'))) {
      if (access === 'spectator') return;
    } else if (sameKey(key, hall.stations.displayKey(id))) {
      if (access === 'display') return;
    } else if (sameKey(key, keyed.keyOf(id))) {
      charge(request, key);
      if (access === 'console') return;
    } else {
      if (wrongKeys.allow(request.ip)) throw new HttpError(401, `That key is wrong, or no longer works.`);
      throw new HttpError(429, `The limit is ${MAX_WRONG_KEYS_A_MINUTE} wrong keys a minute. A right key still works.`);
    }
    throw new HttpError(403, `This needs ${NEEDS[access]}.`);
  });
}
