// The Profile screen, with the means to back it up and protect it.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { ExportButton, ImportButton, ImportOffers } from '../features/backup/BackupButtons';
import { ProfileScreen } from '../features/profile/ProfileScreen';
import { Protection } from './install/Protection';

export function Profile({ catalog }: { catalog: Catalog }): JSX.Element {
  const actions = (
    <>
      <ExportButton />
      <ImportButton />
    </>
  );
  return (
    <ProfileScreen catalog={catalog} actions={actions} safekeeping={<Protection />}>
      <ImportOffers />
    </ProfileScreen>
  );
}
