// A change of settings as small edits, one to a key, a volume or a switch, so that it can be laid
// over whatever another tab has stored meanwhile.

import equal from 'fast-deep-equal';
import * as v from 'valibot';
import { mergePerks } from '../loadout';
import { ACTIONS, type Code, PLACES, rebind } from './bindings';
import type { Settings } from './settings';

/** The settings whose parts stand alone. Those of a plan depend on each other, so it is one value. */
const GROUPS: readonly string[] = ['volumes', 'sensitivity', 'loadout'];

export const EditSchema = v.variant('kind', [
  v.object({
    kind: v.literal('set'),
    setting: v.string(),
    part: v.optional(v.string()),
    value: v.optional(v.unknown()),
  }),
  v.object({
    kind: v.literal('bind'),
    action: v.picklist(ACTIONS),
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

/** What takes `from` to `to`. */
export function editsBetween(from: Settings, to: Settings): Edit[] {
  return differing(from, to).flatMap((setting): Edit[] => {
    if (setting === 'bindings') {
      return ACTIONS.flatMap((action) =>
        PLACES.flatMap((place) => {
          const code: Code | null = to.bindings[action][place];
          return code === from.bindings[action][place] ? [] : { kind: 'bind', action, place, code };
        }),
      );
    }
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
      const bindings = rebind(settings.bindings, edit.action, edit.place, edit.code);
      return { ...settings, bindings };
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
