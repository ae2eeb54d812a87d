// The library: every match played here, and a way in for links and files from elsewhere.

import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { catalog } from '../../../game/engine';
import { type Entry, library, libraryProblem, listReplays } from '../../../game/replays/library';
import { Button } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { Picker } from '../../../ui/Picker';
import { Screen } from '../../../ui/Screen';
import { TextField } from '../../../ui/TextField';
import { PasteBox } from './PasteBox';
import { ReplayCard } from './ReplayCard';
import { StorageButton } from './StorageDialog';
import { SHELVES, type Shelf, search } from './search';
import './library.css';

/** How many cards are drawn at a time. */
const PAGE = 24;
const SHELF_OPTIONS = (Object.keys(SHELVES) as Shelf[]).map((value) => ({ value, label: value }));
const FRESH = { typed: '', shelf: 'All' as Shelf, most: PAGE, watched: '' };

/** Kept outside the screen, so that Back from a replay returns to the same place in the same list. */
const browsing = signal(FRESH);

function browse(change: Partial<typeof FRESH>): void {
  browsing.value = { ...browsing.peek(), watched: '', ...change };
}

export function showAllReplays(): void {
  browsing.value = FRESH;
}

interface ReplaysScreenProps {
  /** Goes beside Storage. */
  action: ComponentChildren;
  /** Goes in the Storage dialog. */
  safekeeping: ComponentChildren;
  children: ComponentChildren;
}

export function ReplaysScreen({ action, safekeeping, children }: ReplaysScreenProps): JSX.Element {
  const [looked, setLooked] = useState(false);
  useEffect(() => void listReplays().then(() => setLooked(true)), []);
  const [entries, problem] = [library.value, libraryProblem.value];
  const actions = (
    <>
      <StorageButton entries={entries}>{safekeeping}</StorageButton>
      {action}
    </>
  );
  return (
    <Screen title="Replays" class="library" actions={actions}>
      <section class="plate library-tools">
        <PasteBox />
        {looked && entries[0] && <Filters />}
      </section>
      {problem && <Unread problem={problem} />}
      {looked && (entries[0] || !problem) && <Cards entries={entries} />}
      {children}
    </Screen>
  );
}

function Filters(): JSX.Element {
  const { typed, shelf } = browsing.value;
  return (
    <>
      <TextField
        label="Search"
        placeholder="Player, mode, arena or day"
        value={typed}
        onChange={(typed) => browse({ typed, most: PAGE })}
      />
      <Picker
        label="Show"
        class="library-shelves"
        options={SHELF_OPTIONS}
        value={shelf}
        onChange={(shelf) => browse({ shelf, most: PAGE })}
      />
    </>
  );
}

function Cards({ entries }: { entries: Entry[] }): JSX.Element {
  const { typed, shelf, most, watched } = browsing.value;
  const found = search(entries.filter(SHELVES[shelf]), typed, catalog.value);
  const list = useRef<HTMLUListElement>(null);
  const focusCard = (index: number): void =>
    list.current?.children[index]?.querySelector('button')?.focus();
  useLayoutEffect(() => focusCard(found.findIndex(({ id }) => id === watched)), []);
  const showOlder = (): void => {
    focusCard(most - 1);
    browse({ most: most + PAGE });
  };
  return (
    <>
      {found.length === 0 && <Nothing atAll={entries.length === 0} />}
      <ul class="library-list" aria-label="Saved replays" ref={list}>
        {found.slice(0, most).map((entry) => (
          <ReplayCard key={entry.id} entry={entry} onWatch={() => browse({ watched: entry.id })} />
        ))}
      </ul>
      {found.length > most && <Button onClick={showOlder}>Show older replays</Button>}
    </>
  );
}

function Unread({ problem }: { problem: string }): JSX.Element {
  return (
    <section class="plate panel library-empty" aria-live="polite">
      <Icon name="warning" />
      <h2>Your replays cannot be read just now</h2>
      <p class="hint">None has been deleted. {problem}</p>
      <Button small onClick={() => location.reload()}>
        Reload
      </Button>
    </section>
  );
}

function Nothing({ atAll }: { atAll: boolean }): JSX.Element {
  return (
    <section class="plate panel library-empty" aria-live="polite">
      <Icon name="replay" />
      <h2>{atAll ? 'No replays yet' : 'No such replays'}</h2>
      {atAll ? (
        <p class="hint">
          Every match that you play is kept here, to watch and to share. To bring replays from
          another device, export everything there and import the file here.
        </p>
      ) : (
        <Button small onClick={showAllReplays}>
          Show them all
        </Button>
      )}
    </section>
  );
}
