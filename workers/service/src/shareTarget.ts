// Takes what another app shares with the installed game, and hands it to a page.

import { putShared, SHARED } from './shared';

declare const self: ServiceWorkerGlobalScope;

/** A page that the system has frozen never answers. */
const ANSWER_MILLISECONDS = 2000;

function wantsToStay(page: Client): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  page.postMessage(SHARED, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data === true);
    setTimeout(resolve, ANSWER_MILLISECONDS, false);
  });
}

export async function receiveShare(request: Request): Promise<Response> {
  await putShared(await request.formData());
  const pages = await self.clients.matchAll({ type: 'window' });
  // A phone sends the game's one window here, match and all. "No content" leaves it as it is.
  if ((await Promise.all(pages.map(wantsToStay))).includes(true)) {
    return new Response(null, { status: 204 });
  }
  return Response.redirect(new URL(`?${SHARED}`, self.registration.scope), 303);
}
