// How some seats fought: their totals, then each weapon's accuracy, damage and kills.

import type { Catalog, SeatReport, WeaponReport } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { accuracyOf, totalOf, weaponsOf } from '../../game/figures';
import { WeaponIcon } from '../../view/art/WeaponIcon';
import { Totals } from './Totals';
import './card.css';
import './WeaponTable.css';

interface WeaponTableProps {
  seats: readonly Pick<SeatReport, 'kills' | 'deaths' | 'weapons'>[];
  catalog: Catalog;
}

export function WeaponTable({ seats, catalog }: WeaponTableProps): JSX.Element {
  const weapons = weaponsOf(seats);
  const total = totalOf(weapons);
  const mostDamage = Math.max(1, ...weapons.map(({ damage }) => damage));
  const totals = {
    Kills: seats.reduce((sum, { kills }) => sum + kills, 0),
    Deaths: seats.reduce((sum, { deaths }) => sum + deaths, 0),
    Accuracy: accuracyText(total),
    Damage: damageText(total),
  };
  return (
    <section class="report-card armoury" aria-label="Weapons">
      <h3>Weapons</h3>
      <Totals totals={totals} />
      {weapons.length === 0 ? (
        <p class="hint">Not a shot fired.</p>
      ) : (
        <table aria-label="By weapon">
          <thead>
            <tr>
              {['Weapon', 'Accuracy', 'Damage', 'Kills'].map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {weapons.map((use) => (
              <Row key={use.weapon} {...{ use, catalog, mostDamage }} />
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

function Row(props: { use: WeaponReport; catalog: Catalog; mostDamage: number }): JSX.Element {
  const { use, catalog, mostDamage } = props;
  const weapon = catalog.weapons.find(({ id }) => id === use.weapon);
  return (
    <tr>
      <th scope="row">
        <WeaponIcon weapon={weapon?.look ?? ''} />
        <span>{weapon?.name ?? (use.weapon || 'The arena')}</span>
      </th>
      <td style={{ '--share': accuracyOf(use) ?? 0, '--bar': 'var(--teal)' }}>
        {accuracyText(use)} {use.shots > 0 && <small>{`${use.hits} of ${use.shots}`}</small>}
        <i />
      </td>
      <td style={{ '--share': use.damage / mostDamage, '--bar': 'var(--red)' }}>
        {damageText(use)}
        <i />
      </td>
      <td>{use.kills}</td>
    </tr>
  );
}

function accuracyText(use: WeaponReport): string {
  const accuracy = accuracyOf(use);
  return accuracy === null ? '–' : `${Math.round(100 * accuracy)}%`;
}

function damageText({ damage }: WeaponReport): string {
  return Math.round(damage).toLocaleString('en-GB');
}
