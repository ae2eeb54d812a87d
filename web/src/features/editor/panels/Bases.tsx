// What each start and site of an arena for armies has, as the validator counts it.

import type { Survey } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { Icon } from '../../../ui/Icon';
import { paintStyle } from '../../../view/art/colours';
import { type Cell, cellOf, startLetter } from '../model/blueprint';

export function Bases({ survey, goTo }: { survey: Survey; goTo(cell: Cell): void }): JSX.Element {
  return (
    <>
      {survey.problems.length === 0 && (
        <p class="editor-sound">
          <Icon name="check" />
          The starts have equal heaps and cans, and can be walked between.
        </p>
      )}
      <table class="editor-bases" aria-label="Bases">
        <thead>
          <tr>
            <th>Base</th>
            <th>Heaps</th>
            <th>Cans</th>
            <th title="Tiles on foot to the nearest other start">Walk</th>
          </tr>
        </thead>
        <tbody>
          {survey.bases.map(({ at, start, heaps, cans, walk }, place) => (
            <tr key={place}>
              <th scope="row">
                <button type="button" class="editor-choice" onClick={() => goTo(cellOf(at))}>
                  {start && <i style={paintStyle(place)} />}
                  {start ? `Start ${startLetter(place)}` : `Site ${at.join(', ')}`}
                </button>
              </th>
              <td>{heaps}</td>
              <td>{cans}</td>
              <td>{walk === undefined ? 'none' : walk}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
