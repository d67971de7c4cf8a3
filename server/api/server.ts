import { IncomingMessage } from 'node:http';
import { sep } from 'node:path';
import compress from '@fastify/compress';
import helmet from '@fastify/helmet';
import serveStatic from '@fastify/static';
import swagger from '@fastify/swagger';
import websocket from '@fastify/websocket';
import fastify from 'fastify';
import { jsonSchemaTransform, serializerCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import { MAX_MESSAGE_BYTES } from '../common/public/limits.ts';
import { PAGES } from '../package-root.ts';
import { answerError } from './errors.ts';
import { HttpError, type Api } from './http.ts';
import { ExplainingSocket } from './sockets.ts';
import { validatorCompiler } from './validation.ts';

/**
 * A request that counts as an upgrade only when it asks for a WebSocket. Node hands every upgrade to the socket server,
 * which would turn away the clients that merely offer HTTP/2: Java's by default, and `curl --http2`.
 */
class UpgradingOnlyToSockets extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && (this.method === 'CONNECT' || this.headers.upgrade?.toLowerCase() === 'websocket');
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

/** The built dashboard. Every path that is not a file or under `/api` is one of its screens. */
async function servePages(api: Api): Promise<void> {
  await api.register(serveStatic, {
    root: PAGES,
    preCompressed: true,
    cacheControl: false,
    suppressWarning: true,
    setHeaders(reply, file) {
      // An asset's name changes with its content.
      reply.header('cache-control', file.includes(`${sep}assets${sep}`) ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });

  api.setNotFoundHandler((request, reply) => {
    const isScreen = request.method === 'GET' && !/^\/(api|assets)\b|^[^?]*\./.test(request.url);
    if (!isScreen) throw new HttpError(404, 'There is nothing at that address.');
    return reply.sendFile('index.html');
  });
}

/** Gathers the OpenAPI description of every route that is added afterwards. */
async function describeRoutes(api: Api): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: '3.0.3',
      info: { title: 'Pegbridge', version: '1' },
      components: { securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
    },
    transform(described) {
      const { access = 'host' } = described.route.config ?? {};
      const keyed = access === 'open' ? {} : { security: [{ key: [] }], description: `Key: ${access}.` };
      const { url, schema } = jsonSchemaTransform(described);
      return { url, schema: { ...keyed, ...schema } };
    },
  });
}

/** The web server with its pages, ready for routes. `proxy` is the address whose `X-Forwarded` headers are believed. */
export async function createApi(proxy?: string): Promise<Api> {
  const api = fastify({
    logger: { level: 'warn', stream: process.stderr },
    http: { IncomingMessage: UpgradingOnlyToSockets },
    forceCloseConnections: true,
    trustProxy: proxy ?? 'loopback',
    requestTimeout: 120_000,
    // Naming the compilers here keeps fastify from loading its own, which nothing uses.
    schemaController: {
      compilersFactory: {
        buildValidator: (() => validatorCompiler) as never,
        buildSerializer: (() => serializerCompiler) as never,
      },
    },
  }).withTypeProvider<ZodTypeProvider>();
  api.setValidatorCompiler(validatorCompiler);
  api.setErrorHandler(answerError);

  // The bridge speaks plain HTTP on a local network, so nothing may insist on HTTPS.
  await api.register(helmet, {
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        styleSrc: ["'self'", "'unsafe-inline'"],
        fontSrc: ["'self'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
      },
    },
  });
  await api.register(compress, { global: false });
  // Apple's browsers have a record of failing on large compressed messages, so they are offered no compression.
  api.server.on('upgrade', ({ headers }) => {
    if (/AppleWebKit(?!.*Chrome\/)/.test(headers['user-agent'] ?? '')) delete headers['sec-websocket-extensions'];
  });
  await api.register(websocket, {
    options: {
      // The plugin's types ask for the whole CommonJS module of ws, where only the class is used.
      WebSocket: ExplainingSocket as never,
      maxPayload: MAX_MESSAGE_BYTES,
      handleProtocols: (offered) => offered.has('pegbridge') && 'pegbridge',
      // Only a long log is worth compressing; `threshold` counts only when no context is kept.
      perMessageDeflate: { serverNoContextTakeover: true, clientNoContextTakeover: true, threshold: 8192 },
    },
    // A phone that drops off or sends nonsense is no news for the log.
    errorHandler(error, socket, request) {
      if (!('code' in error)) request.log.error(error);
      // One that is being closed is left to finish, or it would lose the reason.
      if (socket.readyState === socket.OPEN) socket.terminate();
    },
    preClose(done) {
      // A polite close would wait 30 s for each sleeping phone.
      for (const client of this.websocketServer.clients) client.terminate();
      this.websocketServer.close(() => done());
    },
  });
  await servePages(api);
  await describeRoutes(api);
  return api;
}
