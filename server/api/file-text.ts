import { setTimeout } from 'node:timers/promises';

type Decoder = (bytes: Uint8Array) => string;

/** Loading it and unpacking its tables take some 30 ms each, so running tables get a turn after each of the two. */
async function loadDecoder(): Promise<Decoder> {
  const { readText } = await import('../common/read-text.ts');
  await setTimeout(1);
  readText(Buffer.from('Any text makes it unpack.'));
  await setTimeout(1);
  return readText;
}

/** It loads with the first file, since it would slow every start of the bridge. */
let decoder: Promise<Decoder> | undefined;

export async function textOf(bytes: Uint8Array): Promise<string> {
  const readText = await (decoder ??= loadDecoder());
  return readText(bytes);
}
