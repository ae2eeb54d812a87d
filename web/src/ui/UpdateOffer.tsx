// Offers a new version. It belongs on the first screen alone, so that no match is interrupted.

import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import {
  justStored,
  lookForUpdate,
  takeUpdate,
  updateReady,
  updating,
} from '../platform/install/versions';
import { notify } from '../platform/notices';
import { Button } from './Button';
import { Icon } from './Icon';

export function UpdateOffer(): JSX.Element | null {
  useLayoutEffect(() => {
    lookForUpdate();
    // A browser can take a while to change version, and by then a match may have begun.
    return () => {
      updating.value = false;
    };
  }, []);
  useSignalEffect(() => {
    if (!justStored.value) return;
    justStored.value = false;
    notify('Tinfront now works offline.');
  });
  if (!updateReady.value) return null;
  return (
    <Button kind="primary" small aria-busy={updating} onClick={takeUpdate}>
      <Icon name="rematch" /> {updating.value ? 'Updating…' : 'Update ready'}
    </Button>
  );
}
