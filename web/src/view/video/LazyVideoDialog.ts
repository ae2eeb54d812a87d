// Save video, whose encoders are fetched when it is first asked for.

import { lazyDialog } from '../../ui/lazy';

export const LazyVideoDialog = lazyDialog(
  'Loading the video maker',
  async () => (await import('./VideoDialog')).VideoDialog,
);
