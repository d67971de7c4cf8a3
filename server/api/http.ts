import type {
  FastifyBaseLogger,
  FastifyInstance,
  FastifySchema,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { isNameTooLong, NAME_TOO_LONG } from '../common/public/limits.ts';
import { explain, type Outcome, type Refusal } from '../common/public/outcome.ts';
import { tidy } from '../common/public/words.ts';

/** Fastify, with routes typed by their zod schemas. */
export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

/** Who may call a route. The host may do whatever staff may; the last four are for the table, station or console in `:id`. */
export type Access = 'open' | 'host' | 'staff' | 'spectator' | 'display' | 'seat' | 'invitation' | 'console';

interface RouteOptions<Schema> {
  config: { access: Access };
  schema: Schema & { tags: string[]; summary: string };
}

/** Makes a route's options from who may call it, what it does and what it takes. `tag` is its heading in OpenAPI. */
export const routeOptions =
  (tag: string) =>
  <Schema extends FastifySchema>(access: Access, summary: string, schema = {} as Schema): RouteOptions<Schema> => ({
    config: { access },
    schema: { tags: [tag], summary, ...schema },
  });

/** Thrown in a route, it answers `{error}` with this status. */
export class HttpError extends Error {
  constructor(
    readonly statusCode: number,
    message: string,
    readonly details: object = {},
  ) {
    super(message);
  }
}

/** A route's `compress` option, for the lists that pages fetch over Wi-Fi. */
export const WHEN_LONG = { threshold: 8192, encodings: ['gzip' as const] };

/** The body of each route that `addRoutes` adds is a file's bytes, whatever type it claims to be. */
export function withFileBodies(api: Api, addRoutes: (scope: Api) => void): void {
  api.register((scope: Api, _options, registered) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, done) => done(null, body));
    addRoutes(scope);
    registered();
  });
}

export const OK = { ok: true } as const;

export const idParams = z.object({ id: z.string() });

export const nameSchema = z
  .string()
  .overwrite(tidy)
  .refine((name) => !isNameTooLong(name), NAME_TOO_LONG);

const STATUS_BY_CODE: Record<string, number> = {
  unreadable: 400,
  forbidden: 403,
  'not-found': 404,
  'moved-on': 409,
  over: 409,
  paused: 409,
  taken: 409,
  'too-large': 413,
  'too-long': 413,
  'too-many': 429,
  fault: 500,
  'not-saved': 507,
};

export const refusalDetails = ({ code, line, sides, faces }: Refusal): object => ({ code, line, sides, faces });

/** The value, or else the refusal as the route's answer. */
export function orRefuse<Value>(outcome: Outcome<Value>): Value {
  if (outcome.ok) return outcome.value;
  throw new HttpError(STATUS_BY_CODE[outcome.code] ?? 422, explain(outcome), refusalDetails(outcome));
}

/** For a route that has nothing to tell but that it worked. */
export function okOrRefuse(outcome: Outcome<unknown>): typeof OK {
  orRefuse(outcome);
  return OK;
}

export function orNotFound<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new HttpError(404, `There is no such ${what}.`);
  return value;
}
