// A row of large figures, each over its name.

import type { JSX } from 'preact';
import './card.css';

export function Totals({ totals }: { totals: Record<string, string | number> }): JSX.Element {
  return (
    <dl class="report-totals">
      {Object.entries(totals).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
