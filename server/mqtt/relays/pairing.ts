import { randomBytes, randomInt } from 'node:crypto';
import { z } from 'zod';
import { accept, refuse, type Outcome } from '../../common/public/outcome.ts';
import type { BrokerContext } from '../broker.ts';
import { Channel } from '../tls/channel.ts';
import { stretch } from '../tls/tagged-topic.ts';
import { BRIDGE_END, RELAY_END, UPGRADE_TOGETHER } from './messages.ts';

/** The other side's name, and the key that the two now share, in base64. */
export interface Pairing {
  name: string;
  key: string;
}

/** Crockford's base 32, which has no I, L, O or U. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** 60 bits. Whoever records a pairing can test guesses at home, so six digits would not do. */
const CODE_LENGTH = 12;
const KEY_BYTES = 32;
const ANSWER_WITHIN_MS = 4000;
const NO_ANSWER =
  'No relay answers to that code. Check the code, that the relay reaches the broker, and that it runs this release.';

const offerSchema = z.object({ name: z.string().max(200) });
const answerSchema = offerSchema.extend({ id: z.string().regex(/^[\w-]{1,40}$/), key: z.base64() });
type Offer = z.infer<typeof offerSchema>;

export type Invitation = Channel<never, Offer>;

export const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)])
    .join('')
    .replace(/(.{4})(?=.)/g, '$1-');

const plainCode = (typed: string): string =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');

const keyOfCode = (code: string): Promise<Buffer> => stretch(plainCode(code), 'pairing');

/**
 * The relay's side. The code is the key of one TLS connection, over which a random lasting key is handed to the bridge.
 * TLS makes fresh keys for each connection, so a code that is found later is worth nothing. `keep` must store the
 * pairing before the bridge is told.
 */
export async function awaitPairing(
  context: BrokerContext,
  relay: { id: string; name: string; code: string },
  keep: (bridge: Pairing) => Promise<void>,
): Promise<Invitation> {
  let used = false;
  async function answer({ name }: Offer): Promise<Outcome<unknown>> {
    if (used) return refuse('taken', 'That code has been used. The relay has printed a new one.');
    const lastingKey = randomBytes(KEY_BYTES).toString('base64');
    used = true;
    await keep({ name, key: lastingKey }).catch((error: unknown) => {
      used = false;
      throw error;
    });
    return accept({ id: relay.id, name: relay.name, key: lastingKey });
  }
  const key = await keyOfCode(relay.code);
  const channel = new Channel(context, { ...RELAY_END, key, serves: { schema: offerSchema, answer } });
  return channel.on('down', () => used && channel.close());
}

/** The bridge's side, given what staff typed. */
export async function pairWith(
  context: BrokerContext,
  name: string,
  code: string,
): Promise<Outcome<Pairing & { id: string }>> {
  const { broker, clock } = context;
  if (plainCode(code).length !== CODE_LENGTH) {
    return refuse('unreadable', `A relay's code has ${CODE_LENGTH} letters and digits, such as 7K2M-Q9XD-4HTB.`);
  }
  if (broker.problem) return refuse('no-broker', broker.problem);

  const channel = new Channel(context, { ...BRIDGE_END, key: await keyOfCode(code) });
  try {
    await new Promise<void>((resolve) => {
      const cancel = clock.after(ANSWER_WITHIN_MS, resolve);
      channel.once('up', resolve).once('up', cancel);
    });
    if (channel.otherRelease) return refuse('other-release', `That relay runs another release. ${UPGRADE_TOGETHER}`);
    // A relay of release 0.1.0 that has no bridge says nothing at all, so it cannot be told from a wrong code.
    if (!channel.up) return refuse('not-found', `${NO_ANSWER} ${UPGRADE_TOGETHER}`);
    const reply = await channel.ask({ name } satisfies Offer);
    return reply.ok ? accept(answerSchema.parse(reply.value)) : reply;
  } finally {
    channel.close();
  }
}
