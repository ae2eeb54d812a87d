// The page of an arena's settings that sets what its boards show, and names its floors.

import type { Shows } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { Button } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { type Option, Picker } from '../../../ui/Picker';
import { TextField } from '../../../ui/TextField';
import { boardsOf } from '../../../view/render/arena/boards';
import type { EditorDocument } from '../document';
import { type Cell, most } from '../model/blueprint';
import type { Editing } from '../model/editing';
import { entryOn, label } from '../model/labels';

const SHOWS: Option<Shows>[] = [
  { value: 'scores', label: 'Scores' },
  { value: 'clock', label: 'Clock' },
  { value: 'leader', label: 'Leader' },
  { value: 'wave', label: 'Wave' },
  { value: 'text', label: 'Text' },
];
const FIRST_TEXT = 'Keep out';

export function Signs({ doc }: { doc: EditorDocument }): JSX.Element {
  const { editing } = doc;
  const [boards, { floors }] = [boardsOf(doc.arena.value), editing.history.settled.value];
  return (
    <>
      {boards.map(({ x, y }) => (
        <Board key={`${x} ${y}`} editing={editing} cell={{ x, y }} />
      ))}
      {boards.length === 0 && (
        <p class="hint">
          Draw a Board, from Walls, to show the clock, the leader or your own words.
        </p>
      )}
      {floors.map((_, place) => (
        <Floor key={place} editing={editing} place={place} />
      ))}
      <p class="hint">
        To add a floor, Select its tiles and press Floor. The minimap shows and names the one that a
        player is on.
      </p>
    </>
  );
}

function Board({ editing, cell }: { editing: Editing; cell: Cell }): JSX.Element {
  const blueprint = editing.history.settled.value;
  const { shows = 'scores', text = '' } = entryOn(blueprint, cell) ?? {};
  const name = `board at ${cell.x}, ${cell.y}`;
  const set = (words: Parameters<typeof label>[2], topic?: string): void =>
    editing.change((now) => label(now, cell, words, editing.images.peek()), topic);
  return (
    <>
      <Picker
        label={`The ${name}`}
        value={shows}
        onChange={(to) => set({ shows: to, ...(to === 'text' && { text: text || FIRST_TEXT }) })}
        options={SHOWS}
      />
      {shows === 'text' && (
        <TextField
          label={`Words on the ${name}`}
          value={text}
          limit={most(blueprint.kit, 'text')}
          problem={text ? undefined : 'A board that shows text needs some.'}
          onChange={(typed) => set({ shows, text: typed }, name)}
        />
      )}
    </>
  );
}

function Floor({ editing, place }: { editing: Editing; place: number }): JSX.Element | null {
  const { floors, kit } = editing.history.settled.value;
  const floor = floors[place];
  if (!floor) return null;
  const rename = (name: string): void =>
    editing.change(
      (now) => ({ ...now, floors: floors.with(place, { ...floor, name }) }),
      `floor ${place}`,
    );
  const remove = (): void =>
    editing.change((now) => ({ ...now, floors: floors.toSpliced(place, 1) }));
  return (
    <div class="editor-floor">
      <TextField
        label={`The floor from ${floor.from.join(', ')} to ${floor.to.join(', ')}`}
        value={floor.name}
        limit={most(kit, 'text')}
        problem={floor.name ? undefined : 'A floor needs a name.'}
        onChange={rename}
      />
      <Button small aria-label={`Remove ${floor.name}`} onClick={remove}>
        <Icon name="minus" />
      </Button>
    </div>
  );
}
