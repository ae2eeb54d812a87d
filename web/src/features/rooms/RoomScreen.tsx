// Shows whichever part of a room the player is in: the door, the lobby or the match.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useWakeLock } from '../../platform/browser/wakeLock';
import { Door } from './lobby/Door';
import { FindRoom } from './lobby/FindRoom';
import { Lobby } from './lobby/Lobby';
import { OnlineMatch } from './OnlineMatch';
import type { Visit } from './visit';
import './room.css';

/** The ways from one room to another. */
export interface Doors {
  join(code: string, watch: boolean): void;
  open(listed: boolean): void;
  /** Opens a room under the code of a visit that has found nobody. */
  reopen(visit: Visit): void;
}

export function RoomScreen({ visit, doors }: { visit: Visit; doors: Doors }): JSX.Element {
  useWakeLock();
  const [finding, setFinding] = useState(false);
  const room = visit.room.value;
  const info = visit.play.info.value;
  const find = (): void => setFinding(true);
  useEffect(() => setFinding(false), [info]);
  if (room && info) return <OnlineMatch visit={visit} room={room} info={info} />;
  if (finding) return <FindRoom visit={visit} doors={doors} onClose={() => setFinding(false)} />;
  if (room) return <Lobby visit={visit} room={room} onFind={find} />;
  return <Door visit={visit} doors={doors} onFind={find} />;
}
