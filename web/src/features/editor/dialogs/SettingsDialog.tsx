// All that is set rather than drawn: name, size, theme, light, weather, vision, teams, crates
// and signs.

import type { Light, Theme, VisionChoices, Weather } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isVisible } from '../../../platform/text/characters';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import { type Option, Picker } from '../../../ui/Picker';
import { Slider } from '../../../ui/Slider';
import { TextField } from '../../../ui/TextField';
import { Toggle } from '../../../ui/Toggle';
import { ArenaPreview } from '../../../view/art/ArenaPreview';
import type { EditorDocument } from '../document';
import { most, USUAL_SEATS } from '../model/blueprint';
import { lossesOf, removalNotice } from '../model/losses';
import { resize } from '../model/regions';
import { supplyName } from '../model/swatches';
import { Signs } from './Signs';
import './dialogs.css';

const THEMES: Record<Theme, string> = {
  felt: 'Felt',
  desk: 'Desk',
  sand: 'Sand',
  cloth: 'Cloth',
  kitchen: 'Kitchen',
  workbench: 'Workbench',
  railway: 'Railway',
  dollhouse: 'Doll’s house',
  bath: 'Bath',
  chess: 'Chess',
  garden: 'Garden',
  snow: 'Snow',
  matchbox: 'Matchbox',
  hedge: 'Hedges',
  bricks: 'Bricks',
  castle: 'Castle',
  shore: 'Shore',
  gantry: 'Gantry',
  attic: 'Attic',
  allotment: 'Allotment',
  hearth: 'Hearth',
  rockpool: 'Rockpool',
  toytown: 'Toytown',
  baize: 'Baize',
  rink: 'Rink',
  carpet: 'Carpet',
  breakfast: 'Breakfast',
};
const LIGHTS: Record<Light, string> = { day: 'Day', dusk: 'Dusk', night: 'Night' };
const WEATHERS: Record<Weather, string> = {
  clear: 'Clear',
  rain: 'Rain',
  storm: 'Storm',
  snow: 'Snow',
};
const USUAL = { value: undefined, label: 'Usual' };
const USUAL_ON_OFF = [USUAL, { value: true, label: 'On' }, { value: false, label: 'Off' }];
const SIGHT_RANGES = [8, 12, 16, 20, 30];
const SHORTEST_SIDE = 7;

function optionsOf<Value extends string>(names: Record<Value, string>): Option<Value>[] {
  return Object.entries<string>(names).map(([value, label]) => ({ value: value as Value, label }));
}

const PAGES = { Look, Size, Rules, Crates, Signs };
/** Armies see by their own rules, and open no crates. */
const ARMY_PAGES: (keyof typeof PAGES)[] = ['Look', 'Size'];
const GOOD_SIZES = {
  soldiers: 'Six soldiers suit about 37 × 25 tiles, and sixteen vehicles 85 × 57.',
  armies: 'A duel suits about 80 × 80 tiles, and four armies 100 × 100.',
};

export function SettingsDialog({
  doc,
  onClose,
}: {
  doc: EditorDocument;
  onClose(): void;
}): JSX.Element {
  const [page, setPage] = useState<keyof typeof PAGES>('Look');
  const Page = PAGES[page];
  const pages = doc.forArmies ? ARMY_PAGES : (Object.keys(PAGES) as (typeof page)[]);
  const done = (
    <Button kind="primary" autofocus onClick={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title="This arena" class="editor-settings" onClose={onClose} actions={done}>
      <Picker
        class="editor-pages"
        label="Page"
        value={page}
        onChange={setPage}
        options={pages.map((value) => ({ value, label: value }))}
      />
      <Page doc={doc} />
    </Dialog>
  );
}

function Look({ doc }: { doc: EditorDocument }): JSX.Element {
  const { editing } = doc;
  const { about, kit } = editing.history.settled.value;
  const [before] = useState(about.name);
  useEffect(
    () => () => {
      if (isVisible(editing.history.settled.peek().about.name) || !isVisible(before)) return;
      editing.describe({ name: before }, 'name');
      editing.say(`An arena needs a name, so it is still “${before}”.`);
    },
    [editing, before],
  );
  const type =
    (key: 'name' | 'blurb') =>
    (text: string): void =>
      editing.describe({ [key]: text }, key);
  return (
    <>
      <TextField
        label="Name"
        value={about.name}
        limit={most(kit, 'name')}
        problem={isVisible(about.name) ? undefined : 'An arena needs a name that can be seen.'}
        onChange={type('name')}
      />
      <TextField
        label="One line about it"
        value={about.blurb ?? ''}
        limit={most(kit, 'blurb')}
        onChange={type('blurb')}
      />
      <Picker
        class="editor-themes"
        label="Theme"
        value={about.theme}
        onChange={(theme) => editing.describe({ theme })}
        options={optionsOf(THEMES)}
      />
      <Picker
        label="Light"
        value={about.light}
        onChange={(light) => editing.describe({ light })}
        options={[USUAL, ...optionsOf(LIGHTS)]}
      />
      <Picker
        label="Weather"
        value={about.weather}
        onChange={(weather) => editing.describe({ weather })}
        options={optionsOf(WEATHERS)}
      />
    </>
  );
}

/** Each new size is cut from the arena as it was on coming here, so shrinking can be taken back. */
function Size({ doc }: { doc: EditorDocument }): JSX.Element {
  const { editing } = doc;
  const now = editing.history.settled.value;
  const [before] = useState(now);
  const losses = lossesOf(before, now);
  useEffect(
    () => () => {
      const lost = lossesOf(before, editing.history.settled.peek());
      if (lost) editing.say(removalNotice(lost));
    },
    [editing, before],
  );
  // Growing by one would put the old middle off the new one.
  const step = editing.mirror.value === 'off' ? 1 : 2;
  const side = (key: 'width' | 'height', label: string): JSX.Element => {
    const least = Math.min(before[key], SHORTEST_SIDE + ((before[key] + 1) % step));
    return (
      <Slider
        label={label}
        value={now[key]}
        min={least}
        max={most(now.kit, 'side')}
        step={step}
        format={String}
        onChange={(tiles) => editing.change(() => resize(before, { ...now, [key]: tiles }), 'size')}
      />
    );
  };
  return (
    <>
      {side('width', 'Width')}
      {side('height', 'Height')}
      <p class={losses ? 'hint field-problem' : 'hint'} role="status">
        {losses
          ? `This size leaves out ${losses}. Slide back to keep everything.`
          : `It grows and shrinks about its middle. ${GOOD_SIZES[doc.forArmies ? 'armies' : 'soldiers']}`}
      </p>
      <div class="editor-plan">
        <ArenaPreview arena={doc.arena.value} />
      </div>
    </>
  );
}

function Rules({ doc }: { doc: EditorDocument }): JSX.Element {
  const { editing } = doc;
  const { vision = {}, teams, halves = false } = editing.history.settled.value.about;
  const see = (change: VisionChoices): void =>
    editing.describe({ vision: { ...vision, ...change } });
  const ranges = [...new Set([...SIGHT_RANGES, vision.range ?? []].flat())].sort((a, b) => a - b);
  const choice = (key: 'fog' | 'walls' | 'shared', label: string): JSX.Element => (
    <Picker
      label={label}
      value={vision[key]}
      onChange={(value) => see({ [key]: value })}
      options={USUAL_ON_OFF}
    />
  );
  return (
    <>
      <Room doc={doc} />
      {choice('fog', 'Fog of war')}
      <Picker
        label="Sight in tiles"
        value={vision.range}
        onChange={(range) => see({ range })}
        options={[USUAL, ...ranges.map((value) => ({ value, label: value }))]}
      />
      {choice('walls', 'Walls block sight')}
      {choice('shared', 'Teammates share sight')}
      <p class="hint">A mode or a room may overrule these.</p>
      {doc.survey.value?.teams.map((count) => (
        <Toggle
          key={count}
          label={`Suits ${['a free-for-all', 'playing together'][count] ?? `${count} teams`}`}
          value={teams.includes(count)}
          onChange={(suits) =>
            editing.describe({
              teams: suits ? [...teams, count].sort() : teams.filter((it) => it !== count),
            })
          }
        />
      ))}
      <Toggle
        label="Attack and defend"
        value={halves}
        onChange={(on) => editing.describe({ halves: on || undefined })}
      />
      <p class="hint">
        The first base attacks and the second defends. Two teams change ends at half time.
      </p>
    </>
  );
}

function Room({ doc: { editing } }: { doc: EditorDocument }): JSX.Element {
  const { about, kit } = editing.history.settled.value;
  return (
    <>
      <Slider
        label="Seats"
        value={about.seats ?? USUAL_SEATS}
        min={2}
        max={most(kit, 'seats')}
        step={1}
        format={String}
        onChange={(seats) => editing.describe({ seats }, 'seats')}
      />
      <Toggle
        label="Room for vehicles"
        value={about.vehicles ?? false}
        onChange={(on) => editing.describe({ vehicles: on || undefined })}
      />
    </>
  );
}

function Crates({ doc }: { doc: EditorDocument }): JSX.Element {
  const { editing, catalog } = doc;
  const { kit, about } = editing.history.settled.value;
  const table = about.crates ?? kit.crates;
  const set = (crates: string[]): void => {
    if (crates.length === 0) editing.say('A crate must hold something.');
    else if (crates.length > most(kit, 'crates')) editing.say('The table is full.');
    else editing.describe({ crates }, 'crates');
  };
  const row = (id: string): JSX.Element => {
    const [name, count] = [supplyName(id, catalog), table.filter((each) => each === id).length];
    const less = (): void => set(table.filter((_, at) => at !== table.lastIndexOf(id)));
    return (
      <li key={id} data-absent={count === 0}>
        {name}
        <span>{Math.round((100 * count) / table.length)}%</span>
        <Button small aria-label={`${name}: less`} aria-disabled={count === 0} onClick={less}>
          <Icon name="minus" />
        </Button>
        <Button small aria-label={`${name}: more`} onClick={() => set([...table, id])}>
          <Icon name="plus" />
        </Button>
      </li>
    );
  };
  return (
    <>
      <p class="hint">What a crate of supplies leaves when it is shot open.</p>
      <ul class="editor-crates">{kit.supplies.map(row)}</ul>
      <Button small onClick={() => editing.describe({ crates: undefined })}>
        Use the usual table
      </Button>
    </>
  );
}
