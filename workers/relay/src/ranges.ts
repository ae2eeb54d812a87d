// Answers a request for one range of a file's bytes. Hono's file server trusts the header, and
// fails or sends the wrong bytes for all but the plainest.

import type { MiddlewareHandler } from 'hono';

/** As RFC 9110 allows, a header that is malformed or names several ranges gets the whole file. */
export const ranges: MiddlewareHandler = async (c, next) => {
  const [, from = '', to = ''] = /^bytes=(\d*)-(\d*)$/.exec(c.req.header('Range') ?? '') ?? [];
  c.req.raw.headers.delete('Range');
  await next();
  const isRange = from && to ? Number(from) <= Number(to) : Boolean(from || to);
  // With If-Range, the part that the caller already has may be of another version.
  if (!isRange || c.req.header('If-Range') || c.req.method !== 'GET' || !c.res.ok) return;

  const whole = new Uint8Array(await c.res.arrayBuffer());
  const start = from ? Number(from) : Math.max(0, whole.length - Number(to));
  const part = whole.subarray(start, from && to ? Number(to) + 1 : undefined);
  const span = part.length > 0 ? `${start}-${start + part.length - 1}` : '*';
  c.res = new Response(part, { status: part.length > 0 ? 206 : 416 });
  c.header('Content-Length', String(part.length));
  c.header('Content-Range', `bytes ${span}/${whole.length}`);
};
