// The player's settings: one signal, which every tab shares and any may change.

import { batch, computed, signal } from '@preact/signals';
import equal from 'fast-deep-equal';
import * as v from 'valibot';
import { readStore } from '../../platform/storage/layout';
import { openRecord, recordOf, unreadableRecord } from '../../platform/storage/records';
import { Table } from '../../platform/storage/table';
import { LoadoutSchema, PLAIN_LOADOUT } from '../loadout';
import { PlanSchema } from '../plan';
import { BindingsSchema, DEFAULT_BINDINGS } from './bindings';
import { CommandBindingsSchema, DEFAULT_COMMAND_BINDINGS } from './commandBindings';
import { type Edit, EditSchema, editsBetween, slotOf, withEdit } from './edits';
import { inventName, NameSchema } from './name';
import { TouchPlacesSchema } from './touchPlaces';
import { FIELD_OF_VIEW, VIEWS } from './views';

const RECORD = 'settings';

export const TOUCH_SIZES = { min: 0.75, max: 1.4 };
export const FIELDS_OF_VIEW = { min: FIELD_OF_VIEW.least, max: FIELD_OF_VIEW.most };
export const SENSITIVITIES = { min: 0.1, max: 4 };

const within = ({ min, max }: { min: number; max: number }): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const volume = within({ min: 0, max: 1 });
const sensitivity = within(SENSITIVITIES);

/** Every field has a default, so a record from before a setting existed still reads. */
export const SettingsSchema = v.object({
  name: v.optional(NameSchema, inventName),
  bindings: v.optional(BindingsSchema, DEFAULT_BINDINGS),
  commandBindings: v.optional(CommandBindingsSchema, DEFAULT_COMMAND_BINDINGS),
  /** Whether a commander's camera scrolls when the mouse is at the screen's edge. */
  edgeScroll: v.optional(v.boolean(), true),
  /** Whether a commander's alerts are read aloud. */
  spokenAlerts: v.optional(v.boolean(), true),
  volumes: v.optional(
    v.object({ master: volume, effects: volume, music: volume, interface: volume }),
    {
      master: 0.8,
      effects: 1,
      music: 0.7,
      interface: 1,
    },
  ),
  touchSize: v.optional(within(TOUCH_SIZES), 1),
  touchPlaces: v.optional(TouchPlacesSchema, { upright: {}, sideways: {} }),
  loadout: v.optional(LoadoutSchema, PLAIN_LOADOUT),
  leftHanded: v.optional(v.boolean(), false),
  rumble: v.optional(v.boolean(), true),
  /** The preferred view. Read the `view` signal for the one in use. */
  view: v.optional(v.picklist(VIEWS), 'top'),
  fieldOfView: v.optional(within(FIELDS_OF_VIEW), FIELD_OF_VIEW.usual),
  sensitivity: v.optional(
    v.object({ mouse: sensitivity, touch: sensitivity, gamepad: sensitivity }),
    { mouse: 1, touch: 1, gamepad: 1 },
  ),
  invertLook: v.optional(v.boolean(), false),
  /** Whether a key or trigger leaves the sights up, rather than holding them up. */
  toggleSights: v.optional(v.boolean(), false),
  /** Whether the right button and the left trigger raise the sights in first person. */
  sightsOnTrigger: v.optional(v.boolean(), true),
  /** Whether a touch screen fires by itself while an enemy is under the crosshair. */
  fireOnTarget: v.optional(v.boolean(), false),
  headBob: v.optional(v.boolean(), true),
  shake: v.optional(v.boolean(), true),
  /** Null follows the system. Read the `reducedMotion` signal for the outcome. */
  reducedMotion: v.nullish(v.boolean(), null),
  quality: v.optional(v.picklist(['auto', 'low', 'high']), 'auto'),
  killCam: v.optional(v.boolean(), true),
  showNetStats: v.optional(v.boolean(), false),
  /** Whether the title has stopped offering the tutorial. */
  tutorialOffered: v.optional(v.boolean(), false),
  /** Whether Command has stopped offering its own. */
  commandTutorialOffered: v.optional(v.boolean(), false),
  /** The hints of a first match that have been shown, by name. */
  hintsSeen: v.optional(v.array(v.string()), []),
  /** What the Command screen last held. */
  lastCommand: v.nullish(PlanSchema, null),
  /** What the Combined Arms screen last held. */
  lastCombined: v.nullish(PlanSchema, null),
  /** What the Survival screen last held. */
  lastSurvival: v.nullish(PlanSchema, null),
  /** What the Campaign screen last held. */
  lastMission: v.nullish(PlanSchema, null),
  /** What the match picker last held. */
  lastPlan: v.nullish(PlanSchema, null),
  /** That of the bots that Play picks, as a place on the ladder of levels. */
  botStrength: v.optional(within({ min: 0, max: 16 }), 0),
  /** The arena last played, which a random draw then skips. */
  lastMap: v.nullish(v.string(), null),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

/** Keeps the settings that only a later version knows. */
const StoredSchema = v.looseObject(SettingsSchema.entries);
const DEFAULTS = v.parse(SettingsSchema, {});

/** Its one record is null if it cannot be read. */
const table = new Table<Settings | null, Edit>({
  name: RECORD,
  stores: ['records'],
  read: (stores) =>
    readStore(
      stores,
      'records',
      [RECORD],
      (stored) => openRecord(stored, StoredSchema)?.value ?? null,
    ),
  write: (key, after) => [{ verb: 'put', store: 'records', key, value: recordOf(after) }],
  keysOf: () => [RECORD],
  slotOf,
  apply(items, edit) {
    if (edit.kind === 'begin' && items.has(RECORD)) return;
    const edited = v.safeParse(StoredSchema, withEdit(items.get(RECORD) ?? DEFAULTS, edit));
    if (edited.success) items.set(RECORD, edited.output);
  },
  objection: (items) => (items.get(RECORD) === null ? unreadableRecord(RECORD) : undefined),
  journal: { schema: EditSchema },
});

let shown = DEFAULTS;

/** A setting that has not changed stays the same object, as some of those who watch it act on a new one. */
export const settings = computed<Settings>(() => {
  const latest = table.items.value.get(RECORD) ?? DEFAULTS;
  const names = Object.keys(DEFAULTS) as (keyof Settings)[];
  const changed = names.filter((name) => !equal(latest[name], shown[name]));
  for (const name of changed) shown = { ...shown, [name]: latest[name] };
  return shown;
});

/** Whether the system asks for less motion. `watchSystemMotion` keeps it true to life. */
const systemReducesMotion = signal(false);

export const reducedMotion = computed(
  () => settings.value.reducedMotion ?? systemReducesMotion.value,
);

/**
 * Stores only what `patch` changes, down to one key or one perk. A form that has been open for a
 * while gives the settings that it started `from`.
 */
export function changeSettings(patch: Partial<Settings>, from: Settings = settings.peek()): void {
  const edits = editsBetween(from, v.parse(SettingsSchema, { ...from, ...patch }));
  batch(() => {
    for (const edit of edits) void table.submit(edit);
  });
}

/** Reads the stored settings. A first visit stores its own, so that the invented name stays. */
export async function loadSettings(): Promise<void> {
  await table.sync();
  if (!table.stored.peek()?.get(RECORD)) {
    void table.submit({ kind: 'begin', name: DEFAULTS.name }, { first: true });
  }
}

export function watchSystemMotion(): void {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  systemReducesMotion.value = query.matches;
  query.addEventListener('change', ({ matches }) => {
    systemReducesMotion.value = matches;
  });
}
