// The end of a match: the verdict, a podium of toy blocks, the scoreboard and the caller's buttons.

import type { Catalog, Frame, MatchInfo } from '@tinfront/sim-worker';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { READABLE } from '../../ui/focus';
import { COLOURS } from '../art/colours';
import { ModeIcon } from '../art/ModeIcon';
import { Podium } from './Podium';
import './Results.css';
import { readStandings } from '../../game/standings';
import { modeOf, placeText, readVerdict } from '../../game/wording';
import { Scoreboard } from './Scoreboard';
import { WinRecord, type Wins } from './WinRecord';

const CONFETTI = 36;

interface Props {
  /** A frame whose phase is `over`. */
  frame: Frame;
  match: MatchInfo;
  catalog: Catalog;
  /** The seat that this player controlled, if any. */
  ownSeat: number | null;
  record?: readonly Wins[] | undefined;
  /** Goes under the verdict. */
  aside?: ComponentChildren;
  /** Stands in place of the soldiers' podium. */
  podium?: ComponentChildren;
  /** Goes under the scoreboard, and stays in view while that scrolls. */
  footer?: ComponentChildren;
  /** The buttons. */
  children?: ComponentChildren;
}

export function Results({
  frame,
  match,
  catalog,
  ownSeat,
  record,
  aside,
  podium,
  footer,
  children,
}: Props): JSX.Element | null {
  const scores = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => keepOwnLineInSight(scores.current), []);
  const verdict = readVerdict(frame, ownSeat);
  if (!verdict) return null;
  const { outcome, title, detail } = verdict;
  const standings = readStandings(frame);
  const own = ownSeat === null ? undefined : standings.find((standing) => standing.followed);
  // Second of eight deserves a better word than defeat.
  const placed = outcome === 'lost' && own && standings.some(({ place }) => place > own.place);
  return (
    <section class={`results is-${outcome}`} aria-label="Results">
      {outcome === 'won' && <Confetti />}
      <header class="results-verdict">
        <h2 class="outlined">{placed ? `${placeText(own.place)} place` : title}</h2>
        <p class="outlined">{detail}</p>
        {aside}
        {podium || (standings.length > 1 && <Podium standings={standings} />)}
      </header>
      <div class="results-sheet plate">
        <div class="results-scores" ref={scores} {...READABLE}>
          <h3>
            <ModeIcon mode={match.setup.mode} /> {modeOf(catalog, match)?.name ?? match.setup.mode}
            <small>{match.arena.name}</small>
          </h3>
          <Scoreboard frame={frame} catalog={catalog} />
          {record && record.length > 0 && <WinRecord record={record} />}
        </div>
        {footer}
      </div>
      <div class="results-actions">{children}</div>
    </section>
  );
}

/** Scrolls a long table to the player's line, and again when what comes late takes some of its room. */
function keepOwnLineInSight(scores: HTMLElement | null): () => void {
  const resizes = new ResizeObserver(() => {
    const own = scores?.querySelector('tr[aria-current="true"]');
    if (!scores || !own) return;
    const below = own.getBoundingClientRect().bottom - scores.getBoundingClientRect().bottom;
    if (below > 0) scores.scrollTop += Math.ceil(below);
  });
  if (scores) resizes.observe(scores);
  return () => resizes.disconnect();
}

/** The badges, falling as paper. The golden ratio scatters them evenly. */
function Confetti(): JSX.Element {
  const scatter = (index: number, stride: number): number => (index * stride) % 1;
  return (
    <div class="results-confetti" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, index) => {
        const colour = COLOURS[index % 6] ?? COLOURS[0];
        const style = { '--across': scatter(index, 0.618), '--late': scatter(index, 0.274) };
        return (
          <i key={index} style={style}>
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={colour.badge} fill={colour.paint} />
            </svg>
          </i>
        );
      })}
    </div>
  );
}
