import { MAX_UPLOAD_BYTES } from '../../server/common/public/limits.ts';
import { api, request, type Call } from './api.ts';

/** Offers a file to save. */
export function download(name: string, content: BlobPart, type = 'text/plain'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Offers what `/api/${path}` answers as a file to save. */
export async function downloadFrom(path: string, name: string, call?: Call): Promise<void> {
  const content = await (await request(path, call)).blob();
  download(name, content, content.type);
}

/** The bridge does the reading, so that a file means the same here as on the command line. */
export async function readFile(file: File): Promise<string> {
  if (file.size > MAX_UPLOAD_BYTES) throw new Error('A file may be at most 10 MB.');
  return (await api<{ text: string }>('text', { body: file })).text;
}
