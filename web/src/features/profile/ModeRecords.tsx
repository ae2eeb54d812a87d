// The player's record in each mode, the most played first.

import type { Catalog, ModeInfo } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { listedModes } from '../../game/plan';
import { factorOf } from '../../game/progress/experience';
import { figureText } from '../../game/progress/kinds';
import { type ModeRecord, type Profile, totalIn } from '../../game/progress/profile';
import { ModeIcon } from '../../view/art/ModeIcon';

export function ModeRecords({
  profile,
  catalog,
}: {
  profile: Profile;
  catalog: Catalog;
}): JSX.Element {
  const played = ({ id }: ModeInfo): number => profile.modes[id]?.played ?? 0;
  const minutes = Math.ceil(totalIn(profile, 'seconds') / 60);
  const time =
    minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return (
    <section class="plate panel profile-modes" aria-label="Records">
      <h2>
        Records <small>{minutes > 0 ? `${time} played` : 'Finish a match to begin'}</small>
      </h2>
      <table>
        <thead>
          <tr>
            {['Mode', 'Played', 'Won', 'Kills', 'Best score'].map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {listedModes(catalog)
            .toSorted((a, b) => played(b) - played(a))
            .map((mode) => (
              <Row key={mode.id} mode={mode} record={profile.modes[mode.id]} />
            ))}
        </tbody>
      </table>
    </section>
  );
}

function Row({ mode, record }: { mode: ModeInfo; record: ModeRecord | undefined }): JSX.Element {
  const furthest =
    record?.furthest && !mode.scripted ? ` · ${record.furthest}\u00a0${mode.unit}` : '';
  return (
    <tr>
      <th scope="row">
        <div>
          <ModeIcon mode={mode.id} />
          <span>
            {mode.name}{' '}
            <small>
              XP ×{factorOf(mode.id)}
              {furthest}
            </small>
          </span>
        </div>
      </th>
      {(['played', 'won', 'kills', 'bestScore'] as const).map((figure) => (
        <td key={figure}>{record ? figureText(record[figure]) : '–'}</td>
      ))}
    </tr>
  );
}
