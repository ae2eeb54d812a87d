// How what another app shares with the installed game gets from the service worker to a page.

/** Where the manifest tells the browser to post it. */
export const SHARE_ACTION = 'share';
/** The query of the page that is opened for it, and the message to one that is open already. */
export const SHARED = 'shared';

const CACHE = 'tinfront-shared';

export async function putShared(form: FormData): Promise<void> {
  await (await caches.open(CACHE)).put(SHARE_ACTION, new Response(form));
}

/** Gives it once. */
export async function takeShared(): Promise<FormData | undefined> {
  const form = await (await caches.match(SHARE_ACTION, { cacheName: CACHE }))?.formData();
  await caches.delete(CACHE);
  return form;
}
