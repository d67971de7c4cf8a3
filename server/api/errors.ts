import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { MAX_UPLOAD_BYTES } from '../common/public/limits.ts';
import { StoreError } from '../store/store-error.ts';
import { HttpError } from './http.ts';

function asHttpError(error: FastifyError, request: FastifyRequest): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof StoreError) return new HttpError(507, error.message, { code: 'not-saved' });
  if (error.code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    const { bodyLimit } = request.routeOptions;
    const limit = bodyLimit >= MAX_UPLOAD_BYTES ? '10 MB' : `${Math.round(bodyLimit / 1024)} KB`;
    return new HttpError(413, `That is too large: the limit is ${limit}.`, { code: 'too-large' });
  }
  if (error.code === 'FST_ERR_CTP_INVALID_MEDIA_TYPE')
    return new HttpError(415, 'Send JSON, with the header "Content-Type: application/json".');
  if (error.statusCode && error.statusCode < 500) return new HttpError(error.statusCode, error.message);
  request.log.error(error);
  return new HttpError(500, 'The bridge could not carry that out. Its log has the cause.');
}

/**
 * The answer leaves at once, but ends only when the upload has. Closing on a client that is still sending resets the
 * connection, and the client then reports a broken pipe in place of our reason.
 */
async function* untilUploadEnds(upload: IncomingMessage, answer: Buffer): AsyncGenerator<Buffer> {
  yield answer;
  // A client that has read the answer may well hang up.
  await finished(upload.resume()).catch(() => {});
}

/** Answers whatever a route or a guard threw as `{error}`. */
export function answerError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { statusCode, message, details } = asHttpError(error, request);
  const answer = Buffer.from(JSON.stringify({ error: message, ...details }));
  return reply
    .code(statusCode)
    .type('application/json; charset=utf-8')
    .header('content-length', answer.length)
    .send(request.raw.complete ? answer : Readable.from(untilUploadEnds(request.raw, answer)));
}
