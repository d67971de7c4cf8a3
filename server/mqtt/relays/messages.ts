import { z } from 'zod';
import { END_REASONS } from '../../link/public/health.ts';
import type { PortReport } from '../../ports/public/report.ts';
import type { Timing } from '../tls/broker-stream.ts';

export const MAX_WIRES = 32;
export const MAX_PORTS = 64;
export const RELAY_TIMING: Timing = { heartbeatMs: 500, resendMs: 100, silenceMs: 3000 };
export const BRIDGE_END = { self: 'bridge', peer: 'relay', dials: true, timing: RELAY_TIMING };
export const RELAY_END = { self: 'relay', peer: 'bridge', dials: false, timing: RELAY_TIMING };
export const UPGRADE_TOGETHER = 'Relays and bridges must be upgraded together.';

const path = z.string().max(1000);
/** The relay numbers each wire that it opens. */
const wire = z.int();
const bytes = z.object({ type: z.literal('bytes'), wire, base64: z.base64() });
const portSchema = z.looseObject({ path, device: z.string(), verdict: z.string(), summary: z.string() });

export const fromRelaySchema = z.discriminatedUnion('type', [
  bytes,
  z.object({
    type: z.literal('ports'),
    name: z.string().max(200),
    ports: z.array(z.custom<PortReport>((port) => portSchema.safeParse(port).success)).max(MAX_PORTS),
    /** The ports that are open. A `lent` one is for the job that asked for it, and the others may be consoles. */
    wires: z.array(z.object({ wire, path, lent: z.boolean() })).max(MAX_WIRES),
  }),
]);

/** The bridge runs the link, so it tells the relay what each port has turned out to be. */
export const fromBridgeSchema = z.discriminatedUnion('type', [
  bytes,
  z.object({ type: z.literal('greeted'), wire, id: z.string().optional() }),
  z.object({ type: z.literal('ended'), wire, reason: z.enum(END_REASONS) }),
]);

export const portChoiceSchema = z.object({ path, choice: z.enum(['allowed', 'ignored']).optional() });

/** The answer to `lend` is the number of a wire. */
export const requestSchema = z.discriminatedUnion('type', [
  portChoiceSchema.extend({ type: z.literal('choose') }),
  z.object({ type: z.literal('lend'), path }),
]);

export type FromRelay = z.infer<typeof fromRelaySchema>;
export type FromBridge = z.infer<typeof fromBridgeSchema>;
export type RelayRequest = z.infer<typeof requestSchema>;
