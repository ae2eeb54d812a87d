// How the link to the room is doing: always when it is lost, and in figures when the setting is on.

import type { JSX } from 'preact';
import { settings } from '../../game/settings/settings';
import { Icon } from '../../ui/Icon';
import './Connection.css';
import { useReading } from './scene';

export function Connection(): JSX.Element {
  const waiting = useReading((_, { link }) => link?.waiting);
  const figures = useReading((_, { link }) => {
    if (!link || !settings.value.showNetStats) return null;
    const [ping, loss] = [`${link.ping} ms`, `${Math.round(link.loss * 100)}%`];
    return {
      // A referee has no link to wait on, so it is shown the worst of its guests'.
      ...(link.referee
        ? { Referee: 'you', 'Worst ping': ping, Loss: loss }
        : { Ping: ping, Loss: loss, Rollback: link.rollback }),
      ...(link.mends > 0 && { Mends: link.mends }),
    };
  });
  return (
    <>
      {waiting && (
        <p class="hud-pill is-urgent" role="alert">
          <Icon name="signal" /> Reconnecting…
        </p>
      )}
      {figures && (
        <dl class="hud-pill hud-link" aria-label="Connection">
          {Object.entries(figures).map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}
