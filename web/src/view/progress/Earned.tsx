// What a match has added to the profile, for its results.

import type { Catalog } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { levelAt } from '../../game/progress/experience';
import { type Earning, profileTable } from '../../game/progress/profile';
import { unlocksIn } from '../../game/progress/unlocks';
import { Icon } from '../../ui/Icon';
import { LevelBar } from './LevelBar';
import './Earned.css';

export function Earned({ before, after, catalog }: Earning & { catalog: Catalog }): JSX.Element {
  const [from, to] = [levelAt(before).level, levelAt(after).level];
  const unlocked = unlocksIn(catalog).filter(({ level }) => level > from && level <= to);
  return (
    <section class="earned" aria-label="Experience" aria-live="polite">
      <LevelBar experience={after}>
        {after > before ? `+${(after - before).toLocaleString('en-GB')} XP` : 'No new XP'}
        {profileTable.isBehind && <small> not saved yet</small>}
      </LevelBar>
      {to > from && (
        <p class="earned-level">
          <Icon name="star" /> Level {to}!
          {unlocked.length > 0 && ` New in Loadout: ${unlocked.map(({ name }) => name).join(', ')}`}
        </p>
      )}
    </section>
  );
}
