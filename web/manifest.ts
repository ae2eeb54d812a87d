// The web app manifest. Every address in it is relative, so the site may lie under any path.

import type { ManifestOptions } from 'vite-plugin-pwa';
import { SHARE_ACTION } from '../workers/service/src/shared.ts';

const NIGHT = '#231a3c';

/** `npm run pictures` draws these. Only a browser's install prompt asks for them. */
export const SCREENSHOTS = [
  { name: 'wide', width: 1280, height: 720, label: 'Tin soldiers fight on a tabletop' },
  { name: 'narrow', width: 540, height: 1080, label: 'A team match on a phone' },
] as const;

export const manifest: Partial<ManifestOptions> = {
  // An id is resolved against the origin, so "./" would make an install under a path a different
  // app. An empty one means `start_url`, and the service worker, which knows the path, writes it in.
  id: '',
  start_url: './',
  name: 'Tinfront',
  short_name: 'Tinfront',
  description:
    'Toys at war on a tabletop: be a tin soldier, or command an army. Play offline or with friends.',
  categories: ['games'],
  display: 'fullscreen',
  theme_color: NIGHT,
  background_color: NIGHT,
  icons: [
    { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  screenshots: SCREENSHOTS.map(({ name, width, height, label }) => ({
    src: `screenshots/${name}.jpg`,
    sizes: `${width}x${height}`,
    type: 'image/jpeg',
    form_factor: name,
    label,
  })),
  // The open window is told of a launch, in place of being navigated out of its match.
  launch_handler: { client_mode: 'focus-existing' },
  file_handlers: [{ action: './', accept: { 'application/x-tinfront': ['.tinfront'] } }],
  share_target: {
    action: SHARE_ACTION,
    // A query would be too short for a long link, and cannot carry a file.
    method: 'POST',
    enctype: 'multipart/form-data',
    params: {
      text: 'text',
      url: 'url',
      // Android goes by type alone. A replay has none that it knows, and a link may be a text file.
      files: [{ name: 'files', accept: ['.tinfront', 'application/octet-stream', 'text/plain'] }],
    },
  },
};
