// A race's score bar: the followed racer's place, time and lap, and its last and best laps.

import type { Frame } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { gauge, seatOf } from '../../../game/readings';
import { lapText, placeText } from '../../../game/wording';
import { Icon } from '../../../ui/Icon';
import { paintStyle } from '../../art/colours';
import { useReading, useScene } from '../scene';
import './race.css';

/** With nobody followed, the bar is the leader's. */
function racerOf({ racers, status }: Frame): Frame['racers'][number] | undefined {
  return racers.find(({ seat }) => seat === status.seat) ?? racers[0];
}

export function RaceBar(): JSX.Element | null {
  const { rim } = useScene();
  const race = useReading((frame) => {
    const racer = racerOf(frame);
    const field = { racers: frame.racers.length, laps: frame.status.limit };
    const colour = seatOf(frame, racer?.seat)?.colour;
    return racer && { ...racer, ...field, colour, time: 0, lapTime: 0 };
  });
  if (!race) return null;
  const { place, racers, lap, laps, finished, colour, lastLap, bestLap, wrongWay } = race;
  const style = { ...paintStyle(colour), '--value': finished ? 1 : gauge((lap - 1) / laps) };
  return (
    <>
      <section class="hud-scorebar hud-race" aria-label="Race" style={style}>
        <div class="hud-scorebar-side is-left">
          {racers > 1 && (
            <Figure name="Place" figure={placeText(place)} of={racers} cover={rim.cover} />
          )}
        </div>
        <div class="hud-clock plate" ref={rim.cover}>
          <Times />
        </div>
        <div class="hud-scorebar-side is-right">
          <Figure name={finished ? 'Finished' : 'Lap'} figure={lap} of={laps} cover={rim.cover} />
        </div>
      </section>
      {lastLap !== undefined && bestLap !== undefined && (
        <p class="hud-pill hud-laps">
          Last {lapText(lastLap)}
          <span class={lastLap === bestLap ? 'is-best' : ''}>
            <Icon name="trophy" /> Best {lapText(bestLap)}
          </span>
        </p>
      )}
      {wrongWay && (
        <p class="hud-pill hud-wrong-way is-urgent" role="alert">
          <Icon name="rematch" /> Wrong way
        </p>
      )}
    </>
  );
}

interface FigureProps {
  name: string;
  figure: string | number;
  of: number;
  cover(element: Element | null): void;
}

function Figure({ name, figure, of, cover }: FigureProps): JSX.Element {
  return (
    <div class="hud-score plate" ref={cover}>
      <span class="hud-score-name">{name}</span>
      <b key={figure}>{figure}</b>
      <small>/{of}</small>
    </div>
  );
}

/** Tenths while the clock runs, since hundredths would only blur. */
function Times(): JSX.Element {
  const [time, lap] = useReading((frame) => {
    const { time = 0, lapTime = 0, finished = false } = racerOf(frame) ?? {};
    return finished
      ? [lapText(time), 'at the flag']
      : [lapText(time, 1), `lap ${lapText(lapTime, 1)}`];
  });
  return (
    <>
      <div role="timer" aria-label="Race time">
        {time}
      </div>
      <small>{lap}</small>
    </>
  );
}
