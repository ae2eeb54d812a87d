// A replay's picture. The arena's plan stands in until it is drawn, or if it cannot be.

import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { catalog } from '../../../game/engine';
import type { Entry } from '../../../game/replays/library';
import { ArenaPreview } from '../../../view/art/ArenaPreview';
import { pictureOf } from './pictures';

export function Thumbnail({ entry }: { entry: Entry }): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  const [address, setAddress] = useState<string | undefined>();
  useEffect(() => {
    const gone = new AbortController();
    const show = (picture: Blob | undefined): void => {
      if (!picture || gone.signal.aborted) return;
      const made = URL.createObjectURL(picture);
      gone.signal.addEventListener('abort', () => URL.revokeObjectURL(made));
      setAddress(made);
    };
    // Drawing one means playing its match through, so it waits until it is scrolled into view.
    const watcher = new IntersectionObserver((sightings) => {
      if (!sightings.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      void pictureOf(entry, gone.signal).then(show);
    });
    if (frame.current) watcher.observe(frame.current);
    return () => {
      watcher.disconnect();
      gone.abort();
    };
  }, [entry.code]);
  const { arenas = [], missions = [] } = catalog.value ?? {};
  const arena = [...arenas, ...missions.map((mission) => mission.arena)].find(
    ({ id }) => id === entry.header.arena,
  );
  return (
    <span class="thumbnail" ref={frame}>
      {address ? (
        <img src={address} alt="" draggable={false} />
      ) : (
        arena && <ArenaPreview arena={arena} />
      )}
    </span>
  );
}
