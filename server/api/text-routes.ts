import { setTimeout } from 'node:timers/promises';
import { MAX_UPLOAD_BYTES } from '../common/public/limits.ts';
import { routeOptions, withFileBodies, type Api } from './http.ts';

/** The decoder loads with the first file, since its tables would slow every start of the bridge. */
export async function textOf(bytes: Uint8Array): Promise<string> {
  const { readText } = await import('../common/read-text.ts');
  // Loading it and unpacking its tables take some 30 ms each, so running tables get a turn between the two.
  await setTimeout(1);
  return readText(bytes);
}

/** Lets a page read a file exactly as the command line does. */
export function textRoutes(api: Api): void {
  const route = routeOptions('Library');

  withFileBodies(api, (scope) => {
    scope.post(
      '/api/text',
      { ...route('host', 'Read a file as text'), bodyLimit: MAX_UPLOAD_BYTES },
      async ({ body }) => ({ text: body instanceof Uint8Array ? await textOf(body) : '' }),
    );
  });
}
