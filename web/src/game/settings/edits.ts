// A change of settings as small edits, one to a key, a volume or a switch, so that it can be laid
// over whatever another tab has stored meanwhile.

import equal from 'fast-deep-equal';
import * as v from 'valibot';
import { mergePerks } from '../loadout';
import { actionsOf, type BindingsOf, PLACES, rebind } from './bindings';
import type { Settings } from './settings';

/** The settings whose parts stand alone. Those of a plan depend on each other, so it is one value. */
const GROUPS: readonly string[] = ['volumes', 'sensitivity', 'loadout', 'touchPlaces'];

const CONTROLS = ['bindings', 'commandBindings'] as const;
type Controls = (typeof CONTROLS)[number];

export const EditSchema = v.variant('kind', [
  v.object({
    kind: v.literal('set'),
    setting: v.string(),
    part: v.optional(v.string()),
    value: v.optional(v.unknown()),
  }),
  v.object({
    kind: v.literal('bind'),
    /** An edit that an earlier version left in the journal names none. */
    setting: v.optional(v.picklist(CONTROLS), 'bindings'),
    action: v.string(),
    place: v.picklist(PLACES),
    code: v.nullable(v.string()),
  }),
  v.object({ kind: v.literal('perks'), from: v.array(v.string()), to: v.array(v.string()) }),
  /** A first visit's invented name, which gives way to any settings that are stored by then. */
  v.object({ kind: v.literal('begin'), name: v.string() }),
]);
export type Edit = v.InferOutput<typeof EditSchema>;

type Fields = Record<string, unknown>;

function differing(from: Fields, to: Fields): string[] {
  return Object.keys({ ...from, ...to }).filter((key) => !equal(from[key], to[key]));
}

function bindEdits(setting: Controls, from: BindingsOf<string>, to: BindingsOf<string>): Edit[] {
  return actionsOf(to).flatMap((action) =>
    PLACES.flatMap((place) => {
      const code = to[action]?.[place] ?? null;
      return code === from[action]?.[place] ? [] : { kind: 'bind', setting, action, place, code };
    }),
  );
}

/** What takes `from` to `to`. */
export function editsBetween(from: Settings, to: Settings): Edit[] {
  return differing(from, to).flatMap((setting): Edit[] => {
    const controls = CONTROLS.find((each) => each === setting);
    if (controls) return bindEdits(controls, from[controls], to[controls]);
    const [before, value] = [(from as Fields)[setting], (to as Fields)[setting]];
    if (!GROUPS.includes(setting)) return [{ kind: 'set', setting, value }];
    return differing(before as Fields, value as Fields).map((part) =>
      part === 'perks'
        ? { kind: 'perks', from: from.loadout.perks, to: to.loadout.perks }
        : { kind: 'set', setting, part, value: (value as Fields)[part] },
    );
  });
}

/** The result is unchecked, as an edit may come from the journal of another version. */
export function withEdit(settings: Settings, edit: Edit): unknown {
  switch (edit.kind) {
    case 'begin':
      return { ...settings, name: edit.name };
    case 'bind': {
      // Another tab may have given this code to something else, and a code does one thing only.
      const { setting, action, place, code } = edit;
      const bindings: BindingsOf<string> = settings[setting];
      if (!Object.hasOwn(bindings, action)) return settings;
      return { ...settings, [setting]: rebind(bindings, action, place, code) };
    }
    case 'perks': {
      const perks = mergePerks(settings.loadout.perks, edit.from, edit.to);
      return { ...settings, loadout: { ...settings.loadout, perks } };
    }
    case 'set': {
      const { setting, part, value } = edit;
      const group = (settings as Fields)[setting] as Fields;
      return { ...settings, [setting]: part === undefined ? value : { ...group, [part]: value } };
    }
  }
}

/** Only the last value of a dragged slider need wait. */
export function slotOf(edit: Edit): string | undefined {
  return edit.kind === 'set' ? `${edit.setting}/${edit.part}` : undefined;
}
