// Each team's score through the match. A slider lies over it, so that every device and a screen
// reader can move along it and read the scores at any second.

import { type TeamReport, TICK_RATE } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { leadsOf, type Span, scoreAt, scoreRules } from '../../game/figures';
import { clockTime } from '../../game/replays/describe';
import { isolate } from '../../game/wording';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Badge } from '../../view/art/Badge';
import { paintStyle } from '../../view/art/colours';
import { Name } from '../../view/hud/Name';
import { device } from '../../view/input/device';
import './ScoreChart.css';

/** How many times a line wears its badge. */
const BADGES = 3;
/** With more lines than this, each wears one badge, and the key takes two columns. */
const CROWD = 8;
const TIME_LABELS = [0, 0.25, 0.5, 0.75, 1];

interface ScoreChartProps {
  teams: readonly TeamReport[];
  span: Span;
  /** The team to draw boldest. */
  team: number | undefined;
  onSeek: ((tick: number) => void) | undefined;
  /** What is charted, if it is not the score but something that changes smoothly. */
  measure?: { name: string; story: string };
}

export function ScoreChart({ teams, span, team, onSeek, measure }: ScoreChartProps): JSX.Element {
  const title = measure?.name ?? 'Score over time';
  const ticks = Math.max(1, span.lastTick - span.firstTick);
  const seconds = Math.ceil(ticks / TICK_RATE);
  const [second, setSecond] = useState(seconds);
  const [hovered, setHovered] = useState<number | null>(null);
  const tickOf = (at: number): number => Math.min(span.lastTick, span.firstTick + at * TICK_RATE);
  const timeOf = (at: number): string => clockTime(tickOf(at) - span.firstTick);
  const tick = tickOf(hovered ?? second);
  const story = useMemo(() => measure?.story ?? tell(teams, span), [teams, span]);
  const lines = useMemo(() => <Lines {...{ teams, span, team, measure }} />, [teams, span, team]);
  const spoken = teams.map((each) => `${each.name} ${scoreAt(each, tickOf(second))}`).join(', ');
  const allied = teams.some((each) => dashOf(each, teams));
  const hover = ({ pointerType, offsetX, currentTarget }: PointerEvent): void => {
    if (pointerType !== 'mouse' || !(currentTarget instanceof HTMLElement)) return;
    setHovered(Math.round(seconds * Math.min(1, Math.max(0, offsetX / currentTarget.clientWidth))));
  };
  return (
    <section class="report-card chart" aria-label={title} data-crowded={teams.length > CROWD}>
      <h3>{title}</h3>
      <p class="hint">{story}</p>
      <div class="chart-plot">
        {lines}
        <div class="chart-cursor" style={{ left: percent((tick - span.firstTick) / ticks) }}>
          <span aria-hidden="true">{timeOf(hovered ?? second)}</span>
        </div>
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={`${timeOf(second)}: ${spoken}`}
          max={seconds}
          value={second}
          onInput={({ currentTarget }) => {
            setSecond(currentTarget.valueAsNumber);
            setHovered(null);
          }}
          onPointerMove={hover}
          onPointerLeave={() => setHovered(null)}
          // A finger has no other way to read the chart, so it seeks by the button.
          onClick={() => device.peek() !== 'touch' && onSeek?.(tick)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            // The focus returns to what opened the report, and this press would open it again.
            event.preventDefault();
            onSeek?.(tick);
          }}
        />
      </div>
      <div class="chart-side">
        <ul aria-label={`${measure?.name ?? 'Scores'} at ${timeOf(hovered ?? second)}`}>
          {teams.map((each) => (
            <li key={each.team} aria-current={each.team === team}>
              <Name {...each} />
              {allied && (
                <i class={`chart-key ${dashOf(each, teams)}`} style={paintStyle(each.colour)} />
              )}
              <span>{scoreAt(each, tick)}</span>
            </li>
          ))}
        </ul>
        {onSeek && (
          <Button small onClick={() => onSeek(tickOf(second))}>
            <Icon name="play" />
            Go to {timeOf(second)}
          </Button>
        )}
      </div>
    </section>
  );
}

/** Allies have one colour, so the second of them is told by its line. */
function dashOf(line: TeamReport, lines: readonly TeamReport[]): string {
  return lines.find(({ colour }) => colour === line.colour) === line ? '' : 'is-dashed';
}

function percent(share: number): string {
  return `${100 * share}%`;
}

function Lines({ teams, span, team, measure }: Omit<ScoreChartProps, 'onSeek'>): JSX.Element {
  const rules = scoreRules(teams);
  const [least, most] = [Math.min(...rules), Math.max(...rules)];
  const ticks = Math.max(1, span.lastTick - span.firstTick);
  const across = (tick: number): number => (tick - span.firstTick) / ticks;
  const down = (score: number): number => (most - score) / (most - least);
  const badges = teams.length > CROWD ? 1 : BADGES;
  const line = (each: TeamReport, place: number): JSX.Element => {
    const steps = each.scores.map(({ tick, score }) =>
      measure ? `L${across(tick)} ${down(score)}` : `H${across(tick)}V${down(score)}`,
    );
    const path = `M0 ${down(scoreAt(each, span.firstTick))}${steps.join('')}H1`;
    // Each team's badges stand a little to the left of the last one's, so none hides another.
    const spots = Array.from(
      { length: badges },
      (_, at) => (at + 1 - place / teams.length) / badges,
    );
    const style = { ...paintStyle(each.colour), zIndex: teams.length - place };
    const stress = team === undefined ? '' : each.team === team ? 'is-chosen' : 'is-other';
    return (
      <div key={each.team} class={`chart-line ${stress} ${dashOf(each, teams)}`} style={style}>
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <path d={path} />
          <path d={path} />
        </svg>
        {spots.map((spot) => {
          const top = percent(down(scoreAt(each, span.firstTick + spot * ticks)));
          return (
            <span key={spot} style={{ left: percent(spot), top }}>
              <Badge colour={each.colour} />
            </span>
          );
        })}
      </div>
    );
  };
  return (
    <div class="chart-lines" aria-hidden="true">
      {rules.map((score) => (
        <div key={score} class="chart-rule" style={{ top: percent(down(score)) }}>
          <span>{score}</span>
        </div>
      ))}
      {TIME_LABELS.map((share) => (
        <span key={share} class="chart-time" style={{ left: percent(share) }}>
          {clockTime(share * ticks)}
        </span>
      ))}
      {teams.map(line)}
    </div>
  );
}

function tell(teams: readonly TeamReport[], span: Span): string {
  const leads = leadsOf(teams, span);
  if (!leads) return 'Nobody took the lead.';
  const name = isolate(leads.team.name);
  if (leads.changes === 0) return `Only ${name} ever led.`;
  const often = ['once', 'twice'][leads.changes - 1] ?? `${leads.changes} times`;
  return `The lead changed hands ${often}. ${name} held it longest, for ${clockTime(leads.ticks)}.`;
}
