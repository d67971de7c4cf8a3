import { noteSent } from './double-taps.ts';
import { keepText, readKeptText } from './kept.ts';

const REPEATABLE_TIMEOUT_MS = 8000;
const CHANGE_TIMEOUT_MS = 60_000;
const SLOW_TIMEOUT_MS = 600_000;

export class ApiError extends Error {
  constructor(
    /** 0 when there was no answer. */
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

function noAnswer(): never {
  throw new ApiError(0, 'The bridge does not answer. Check that it is running, and that you are on its network.');
}

/** The host's or staff's key that this browser has been given. */
export const hostKey = (): string => readKeptText('key') ?? '';

export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, '0')).join('');

export interface Call {
  /** GET, or POST when there is a body. */
  method?: string;
  /** A Blob is sent as it is, and anything else as JSON. */
  body?: unknown;
  /** The host key by default. */
  key?: string;
  /** For a request that hands out a seat. Until one is answered, each carries the same secret, and so gets the same seat. */
  repeatable?: boolean;
  /** It copies the whole database, which may take minutes on an SD card. */
  slow?: boolean;
}

async function send(path: string, init: RequestInit, timeoutMs: number): Promise<Response> {
  const abort = new AbortController();
  // An upload takes as long as the Wi-Fi needs.
  const timer = init.body instanceof Blob ? undefined : setTimeout(() => abort.abort(), timeoutMs);
  const response = await fetch(`/api/${path}`, { ...init, signal: abort.signal })
    .catch(noAnswer)
    .finally(() => clearTimeout(timer));
  if (response.ok) return response;
  // A proxy's own error page is not JSON.
  const { error } = (await response.json().catch(noAnswer)) as { error: string };
  throw new ApiError(response.status, error);
}

/** Throws an ApiError, whose message can be shown to a person. */
export function request(path: string, call: Call = {}): Promise<Response> {
  const { body, method = body === undefined ? 'GET' : 'POST', key = hostKey(), repeatable } = call;
  const headers: Record<string, string> = { 'page-origin': location.origin };
  if (key) headers.authorization = `Bearer ${key}`;
  if (body !== undefined)
    headers['content-type'] = body instanceof Blob ? 'application/octet-stream' : 'application/json';
  if (repeatable) {
    headers['idempotency-key'] = readKeptText(`secret.${path}`) ?? randomId();
    keepText(`secret.${path}`, headers['idempotency-key']);
  }
  if (method !== 'GET') noteSent();
  const timeoutMs = method === 'GET' || repeatable ? REPEATABLE_TIMEOUT_MS : CHANGE_TIMEOUT_MS;
  return send(
    path,
    { method, headers, body: body instanceof Blob ? body : JSON.stringify(body) },
    call.slow ? SLOW_TIMEOUT_MS : timeoutMs,
  );
}

async function answerTo(path: string, call: Call): Promise<unknown> {
  const response = await request(path, call);
  const answer: unknown = await response.json().catch(noAnswer);
  if (call.repeatable) keepText(`secret.${path}`, null);
  return answer;
}

let underWay: { form: string; answer: Promise<unknown> } | undefined;

/** Calls `/api/${path}` and gives its JSON. A form that is sent again before its answer has come is sent once. */
export function api<Answer = unknown>(path: string, call: Call = {}): Promise<Answer> {
  const isForm = (call.method ?? call.body) !== undefined && !call.repeatable && !(call.body instanceof Blob);
  if (!isForm) return answerTo(path, call) as Promise<Answer>;
  const form = JSON.stringify([path, call]);
  if (underWay?.form !== form) {
    const answer: Promise<unknown> = answerTo(path, call).finally(
      () => underWay?.answer === answer && (underWay = undefined),
    );
    underWay = { form, answer };
  }
  return underWay.answer as Promise<Answer>;
}
