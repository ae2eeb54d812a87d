// The results, over the end of the match, with the caller's actions and a way out.

import type { Catalog, MatchInfo, Study } from '@tinfront/sim-worker';
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { hasRanks } from '../game/chair';
import { earned } from '../game/progress/earned';
import { useStandings } from '../game/shown';
import { Button } from '../ui/Button';
import { focusFirst } from '../ui/focus';
import { Icon } from '../ui/Icon';
import { lazy } from '../ui/lazy';
import { Results } from '../view/hud/Results';
import { BestMoment } from './BestMoment';
import { ReplayActions } from './ReplayActions';
import { useOuting } from './useOuting';

const Earned = lazy(async () => (await import('../view/progress/Earned')).Earned);
const ArmyPodium = lazy(async () => (await import('./report/ArmyPodium')).ArmyPodium);

const LEAVE = { solo: 'Main menu', online: 'Leave room', replay: 'Close replay' };

export interface ResultsPageProps {
  catalog: Catalog;
  info: MatchInfo;
  replay: Uint8Array | undefined;
  study: Study | null;
  headline: ComponentChildren;
  leaveLabel: string | undefined;
  record: ComponentProps<typeof Results>['record'];
  onLeave(): void;
  children?: ComponentChildren;
}

export function ResultsPage(props: ResultsPageProps): JSX.Element {
  const { catalog, info, replay, study, record, onLeave, children } = props;
  const page = useRef<HTMLDivElement>(null);
  const standings = useStandings();
  const earning = earned.value;
  const best = study?.highlights[0];
  useOuting(info, replay);
  useLayoutEffect(() => focusFirst(page.current), []);
  return (
    <div class="match-results" ref={page}>
      {standings && (
        <Results
          frame={standings.frame}
          ownSeat={standings.ownSeat}
          match={info}
          catalog={catalog}
          record={record}
          podium={
            (standings.frame.armies.length > 0 || hasRanks(standings.frame)) && (
              <ArmyPodium frame={standings.frame} catalog={catalog} />
            )
          }
          footer={earning && earning.replay === replay && <Earned {...earning} catalog={catalog} />}
          aside={
            <>
              {props.headline}
              {replay && best && <BestMoment highlight={best} replay={replay} />}
            </>
          }
        >
          {children}
          {replay && <ReplayActions {...{ replay, study, info, catalog }} />}
          <Button onClick={onLeave}>
            <Icon name={props.leaveLabel ? 'exit' : 'home'} />
            {props.leaveLabel ?? LEAVE[info.kind]}
          </Button>
        </Results>
      )}
    </div>
  );
}
