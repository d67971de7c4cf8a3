import { demandOneOf } from './argument-checks.ts';

const PARITIES = ['none', 'even', 'odd', 'mark', 'space'] as const;

/** The speed and shape of each byte on a wire. The two ends must agree on it. */
export interface Framing {
  baudRate: number;
  dataBits: 5 | 6 | 7 | 8;
  parity: (typeof PARITIES)[number];
  stopBits: 1 | 1.5 | 2;
}

export const FRAMING_FIELDS = ['baudRate', 'dataBits', 'parity', 'stopBits'] as const;

/** 8N1 unless it says otherwise. */
export function framingFrom({
  baudRate = Infinity,
  dataBits = 8,
  parity = 'none',
  stopBits = 1,
}: Partial<Framing>): Framing {
  if (!(typeof baudRate === 'number' && baudRate > 0))
    throw new RangeError(`A baudRate is a number above 0, not ${JSON.stringify(baudRate)}.`);
  demandOneOf(dataBits, [5, 6, 7, 8], 'number of data bits');
  demandOneOf(parity, PARITIES, 'parity');
  demandOneOf(stopBits, [1, 1.5, 2], 'number of stop bits');
  return { baudRate, dataBits, parity, stopBits };
}

/** The start bit, the data and the parity bit. */
const bitsBeforeStop = ({ dataBits, parity }: Framing): number => 1 + dataBits + (parity === 'none' ? 0 : 1);

const bitsPerByte = (framing: Framing): number => bitsBeforeStop(framing) + framing.stopBits;

export const msPerByte = (framing: Framing): number => (1000 * bitsPerByte(framing)) / framing.baudRate;

/** The level of the wire during one bit of a byte, counted from its start bit. */
function levelOf(byte: number, bit: number, framing: Framing): number {
  const { dataBits, parity } = framing;
  if (bit === 0) return 0;
  if (bit <= dataBits) return (byte >> (bit - 1)) & 1;
  if (bit >= bitsBeforeStop(framing) || parity === 'mark') return 1;
  if (parity === 'space') return 0;
  let level = parity === 'odd' ? 1 : 0;
  for (let place = 0; place < dataBits; place++) level ^= (byte >> place) & 1;
  return level;
}

/**
 * What a receiver makes of bytes that were sent back to back. Like a UART, it waits for the wire to fall, and then
 * looks at the middle of each bit that it expects. A byte with a wrong parity or stop bit is read as zero.
 */
export function receive(bytes: Buffer, sender: Framing, receiver: Framing): Buffer {
  const alike = FRAMING_FIELDS.every((field) => sender[field] === receiver[field]);
  if (alike && sender.dataBits === 8) return bytes;

  // Time is counted in the sender's bits.
  const frame = bitsPerByte(sender);
  const receiverBit = sender.baudRate / receiver.baudRate;
  function levelAt(time: number): number {
    const byte = bytes[Math.floor(time / frame)];
    return byte === undefined || time < 0 ? 1 : levelOf(byte, Math.floor(time % frame), sender);
  }

  const read: number[] = [];
  const stopBit = bitsBeforeStop(receiver);
  // The wire can change only on a half bit, since there may be one and a half stop bits.
  for (let start = 0; start < bytes.length * frame; start += 0.5) {
    const sample = (bit: number): number => levelAt(start + (bit + 0.5) * receiverBit);
    if (levelAt(start - 0.5) === 0 || levelAt(start) === 1 || sample(0) === 1) continue;
    let byte = 0;
    for (let place = 0; place < receiver.dataBits; place++) byte |= sample(place + 1) << place;
    const sound = sample(stopBit) === 1 && sample(stopBit - 1) === levelOf(byte, stopBit - 1, receiver);
    read.push(sound ? byte : 0);
    start += Math.floor(2 * (stopBit + 0.5) * receiverBit) / 2;
  }
  return Buffer.from(read);
}
