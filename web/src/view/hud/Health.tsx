// The followed soldier's portrait and health.

import type { JSX } from 'preact';
import { Icon } from '../../ui/Icon';
import { lazy } from '../../ui/lazy';
import { Portrait } from '../art/Portrait';
import './Health.css';
import { isSport } from '../../game/driving';
import { followedBody, readVitals } from '../../game/readings';
import { modeOf } from '../../game/wording';
import { WayOut } from './Prompt';
import { useReading, useScene } from './scene';

const Hull = lazy(async () => (await import('./driving/hud')).Hull);
const VehicleStates = lazy(async () => (await import('./driving/hud')).States);
const Face = lazy(async () => (await import('./lent/hud')).Face);

const PIPS = 8;

/** How full each pip is. Health above full fills them a second time, in brass. */
function pips(health: number, full: number): JSX.Element[] {
  const filled = (health / full) * PIPS;
  const part = (amount: number): number => Math.min(Math.max(amount, 0), 1);
  return Array.from({ length: PIPS }, (_, pip) => (
    <i key={pip} style={{ '--value': part(filled - pip), '--extra': part(filled - PIPS - pip) }} />
  ));
}

export function Health(): JSX.Element | null {
  const { catalog, match, news, rim } = useScene();
  const vitals = useReading(readVitals);
  const watching = useReading((_, { ownSeat }) => ownSeat === null);
  const driving = useReading((frame) => followedBody(frame)?.vehicle !== undefined);
  const lent = useReading((frame) => frame.lent.length > 0);
  const sport = useReading(isSport);
  if (!vitals || sport) return null;
  const { name, colour, health, full, low, shielded, concealed, burning, streak } = vitals;
  const rules = modeOf(catalog, match)?.rulesets.find(({ id }) => id === match.setup.rules);
  // Where any hit topples, health counts only once a closing ring or a harmful floor wears it down.
  const fragile = rules?.oneHit && health === full;
  const pleased = news.cheers.items.value.length > 0;
  const hurt = low || burning || news.hurts.items.value.length > 0;
  return (
    <section
      class={`hud-health hud-gauge plate ${low ? 'is-low' : ''}`}
      aria-label="Health"
      ref={rim.cover}
    >
      {driving ? (
        <Hull colour={colour} />
      ) : lent ? (
        <Face colour={colour} />
      ) : (
        <Portrait colour={colour} mood={pleased ? 'happy' : hurt ? 'hurt' : 'calm'} />
      )}
      {fragile ? (
        <span class="hud-fragile">One hit topples</span>
      ) : (
        <>
          <b class="hud-figure">{health}</b>
          <span class="hud-pips">{pips(health, full)}</span>
        </>
      )}
      <div class="hud-states">
        {watching && (
          <span class="hud-pill">
            <Icon name="eye" /> <bdi class="clipped">{name}</bdi>
          </span>
        )}
        {driving && <VehicleStates />}
        <WayOut />
        {shielded && (
          <span class="hud-pill">
            <Icon name="shield" /> Protected
          </span>
        )}
        {burning && (
          <span class="hud-pill is-urgent">
            <Icon name="flame" /> On fire
          </span>
        )}
        {concealed && <span class="hud-pill">Hidden</span>}
        {streak >= 2 && (
          <span class="hud-pill is-streak">
            <Icon name="bolt" /> {streak} in a row
          </span>
        )}
      </div>
    </section>
  );
}
