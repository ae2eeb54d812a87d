// The editor's first screen: the player's arenas, those received, and what a new one can start from.

import type { ArenaInfo, Draft, Kit } from '@tinfront/sim-worker';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { askDrafter } from '../../../game/arenas/drafter';
import { distinction, freshName, type Listed } from '../../../game/arenas/names';
import { type Entry, shelf, shelfProblem } from '../../../game/arenas/shelf';
import { catalog } from '../../../game/engine';
import { alertError, Cancelled } from '../../../platform/notices';
import { Button } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { Screen } from '../../../ui/Screen';
import { TextField } from '../../../ui/TextField';
import { ArenaPreview } from '../../../view/art/ArenaPreview';
import { edit, editNew, withWishes } from '../begin';
import { arenaOf, fromDraft, isForArmies } from '../model/blueprint';
import { chosenEntry, takeFile, takeLink } from '../receive';
import { ArenaDialog } from './ArenaDialog';
import './shelf.css';

export function ShelfScreen({ kit, starts }: { kit: Kit; starts: Draft[] }): JSX.Element {
  const close = (): void => {
    chosenEntry.value = null;
  };
  useEffect(() => close, []);
  // Another tab may change or delete it while its dialog is open.
  const chosen = shelf.value.find(({ key }) => key === chosenEntry.value?.key);
  const templates = useMemo(() => starts.map((it) => arenaOf(fromDraft(it, kit))), [starts, kit]);
  const entries = (origin: Entry['origin']): JSX.Element[] =>
    shelf.value
      .filter((entry) => entry.origin === origin)
      .map((entry) => <EntryCard key={entry.key} entry={entry} kit={kit} />);
  const copyOf = async ({ id, name }: ArenaInfo): Promise<void> => {
    const draft = await askDrafter((calls) => calls.builtInDraft(id));
    await editNew(await withWishes({ ...draft, name: freshName(`My ${name}`, []) }));
  };
  const start = (draft: Draft | undefined): Promise<void> | undefined =>
    draft && editNew({ ...draft, name: 'My arena', blurb: '' });
  const fresh = (forArmies: boolean): JSX.Element[] =>
    templates.flatMap((arena, at) =>
      isForArmies(arena, kit) === forArmies ? (
        <Card key={arena.name} arena={arena} autofocus={at === 0} open={() => start(starts[at])} />
      ) : (
        []
      ),
    );
  const builtIn = (forArmies: boolean): JSX.Element[] =>
    (catalog.value?.arenas ?? [])
      .filter((arena) => isForArmies(arena, kit) === forArmies)
      .map((arena) => <Card key={arena.id} arena={arena} open={() => copyOf(arena)} />);
  return (
    <Screen title="Arena editor" afresh actions={<OpenFile />}>
      {shelfProblem.value && (
        <p class="plate panel" role="alert">
          {shelfProblem.value}
        </p>
      )}
      <Shelf title="Your arenas">{entries('own')}</Shelf>
      <Shelf title="Received arenas">{entries('received')}</Shelf>
      <Shelf title="Start a new arena">{fresh(false)}</Shelf>
      <Shelf title="Start an arena for Command">{[...fresh(true), ...builtIn(true)]}</Shelf>
      <Shelf title="Start from one of the game’s">{builtIn(false)}</Shelf>
      <section class="plate panel" aria-label="Open a friend’s arena">
        <h2>Open a friend’s arena</h2>
        <LinkBox />
      </section>
      {chosen && <ArenaDialog entry={chosen} kit={kit} onClose={close} />}
    </Screen>
  );
}

function Shelf({
  title,
  children,
}: {
  title: string;
  children: JSX.Element[];
}): JSX.Element | null {
  if (children.length === 0) return null;
  return (
    <section class="plate panel" aria-label={title}>
      <h2>{title}</h2>
      <div class="shelf-cards">{children}</div>
    </section>
  );
}

interface CardProps {
  arena: ArenaInfo;
  open(): Promise<unknown> | undefined;
  note?: string | undefined;
  /** When it was saved, if only that tells it from another. */
  saved?: string | undefined;
  autofocus?: boolean;
  children?: ComponentChildren;
}

function Card({ arena, open, note, saved, autofocus = false, children }: CardProps): JSX.Element {
  return (
    <div class="shelf-card">
      <button type="button" autofocus={autofocus} onClick={() => open()?.catch(alertError)}>
        <span class="shelf-card-picture">
          <ArenaPreview arena={arena} />
        </span>
        <bdi>{arena.name}</bdi>
        {note && <small>{note}</small>}
        {arena.starts && <span class="hint">{arena.starts.length} starts</span>}
        {saved && <span class="hint">{saved}</span>}
      </button>
      {children}
    </div>
  );
}

/** One's own arena opens in the editor, and a received one offers to be played. */
function EntryCard({ entry, kit }: { entry: Entry; kit: Kit }): JSX.Element {
  const arena = useMemo(() => arenaOf(fromDraft(entry.draft, kit)), [entry, kit]);
  const choose = async (): Promise<void> => {
    chosenEntry.value = entry;
  };
  const own = entry.origin === 'own';
  const listed = ({ draft, savedAt }: Entry): Listed => ({ name: draft.name, savedAt });
  return (
    <Card
      arena={arena}
      note={entry.playable ? undefined : 'Unfinished'}
      saved={distinction(listed(entry), shelf.value.map(listed))}
      autofocus={own}
      open={own ? () => edit(entry) : choose}
    >
      {own && (
        <Button small aria-label={`${arena.name}: play, share or delete`} onClick={choose}>
          <Icon name="more" />
        </Button>
      )}
    </Card>
  );
}

function OpenFile(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = (files: HTMLInputElement): void => {
    for (const file of files.files ?? []) takeFile(file).catch(alertError);
    files.value = '';
  };
  return (
    <>
      <Button onClick={() => input.current?.click()}>
        <Icon name="upload" />
        Open a file
      </Button>
      <input type="file" hidden ref={input} onChange={(event) => take(event.currentTarget)} />
    </>
  );
}

function LinkBox(): JSX.Element {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string | undefined>();
  const type = (typed: string): void => {
    setText(typed);
    setProblem(undefined);
  };
  const open = (): Promise<void> =>
    takeLink(text).then(
      () => type(''),
      (error: Error) => setProblem(error instanceof Cancelled ? undefined : error.message),
    );
  return (
    <div class="shelf-link">
      <TextField
        label="Link or code"
        value={text}
        problem={problem}
        onChange={type}
        onSubmit={open}
      />
      <Button onClick={open}>Open</Button>
    </div>
  );
}
