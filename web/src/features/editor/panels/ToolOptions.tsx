// The strip over the arena: mirroring, and the choices of the tool in hand.

import type { RuleEntry } from '@tinfront/sim-worker';
import type { ComponentChildren, JSX } from 'preact';
import { Chevron } from '../../../ui/Chevron';
import { Icon } from '../../../ui/Icon';
import type { EditorDocument } from '../document';
import { BRUSH_SIZES } from '../input/keys';
import { cellOf, isBase } from '../model/blueprint';
import { clipping, type Editing } from '../model/editing';
import { addFloor } from '../model/labels';
import { type Mirror, mirrorsFor } from '../model/mirror';
import { DRAWING_TOOLS } from '../model/tools';
import { changeRule, deedsAt, rulesFrom } from '../model/wiring';
import { Glyph } from './Glyph';

const MIRROR_NAMES: Record<Mirror, string> = {
  turn: 'Half turn',
  flip: 'Left and right',
  over: 'Top and bottom',
  diagonal: 'Corner to corner',
  four: 'Four ways',
  off: 'No mirror',
};
const FOLDS: Mirror[] = ['flip', 'over', 'diagonal'];
const SECONDS = [1, 2, 3, 5, 8, 12, 20, 30, 60];
const RADII = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8];

export function ToolOptions({ doc }: { doc: EditorDocument }): JSX.Element {
  const { editing, heat } = doc;
  const { size, filled, stocked } = editing;
  const tool = editing.tool.value;
  const [draws, { mark, level }] = [editing.holdsPaint.value, editing.swatch.value];
  const holdsBase = mark && isBase(editing.history.settled.peek(), mark.kind);
  return (
    <div class="editor-options">
      <Mirrors editing={editing} />
      {(tool === 'erase' || (draws && (tool === 'brush' || tool === 'line'))) && (
        <Strip name="Size">
          {BRUSH_SIZES.map((each) => (
            <Choice
              key={each}
              name={`Size ${each}`}
              chosen={size.value === each}
              choose={() => (size.value = each)}
            >
              {each}
            </Choice>
          ))}
        </Strip>
      )}
      {draws && level === undefined && (tool === 'rectangle' || tool === 'ellipse') && (
        <Strip name="Shape">
          <Choice name="Outline" chosen={!filled.value} choose={() => (filled.value = false)} />
          <Choice name="Filled" chosen={filled.value} choose={() => (filled.value = true)} />
        </Strip>
      )}
      {holdsBase && DRAWING_TOOLS.includes(tool) && (
        <Strip name="Base">
          <Choice name="With heaps" chosen={stocked.value} choose={() => (stocked.value = true)} />
          <Choice name="Alone" chosen={!stocked.value} choose={() => (stocked.value = false)} />
        </Strip>
      )}
      {(tool === 'select' || tool === 'paste') && <Selection doc={doc} />}
      {tool === 'wire' && <Rules editing={editing} />}
      {heat.value && (
        <Strip name="Heat map">
          <Choice name="Hide it" choose={() => (heat.value = null)} />
        </Strip>
      )}
    </div>
  );
}

/** The folds share one button, which steps through them, so that the strip fits a phone. */
function Mirrors({ editing }: { editing: Editing }): JSX.Element {
  const inUse = editing.mirror.value;
  const folds = mirrorsFor(editing.history.settled.value).filter((each) => FOLDS.includes(each));
  const fold = FOLDS.includes(inUse) ? inUse : 'flip';
  const nextFold = folds[folds.indexOf(inUse) + 1] ?? 'flip';
  const offered: Mirror[] = ['turn', fold, 'four', 'off'];
  return (
    <Strip name="Mirror">
      {offered.map((each, place) => (
        <Choice
          key={place}
          name={MIRROR_NAMES[each]}
          chosen={inUse === each}
          choose={() => editing.takeMirror(each === fold ? nextFold : each)}
        >
          <Glyph name={each} />
          {inUse === each && <span class="is-lesser">{MIRROR_NAMES[each]}</span>}
        </Choice>
      ))}
    </Strip>
  );
}

function Strip({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="editor-strip plate" aria-label={name}>
      <span class="is-lesser" aria-hidden="true">
        {name}
      </span>
      {children}
    </fieldset>
  );
}

interface ChoiceProps {
  name: string;
  /** Absent for a button that only acts. */
  chosen?: boolean;
  unable?: boolean;
  choose(): unknown;
  children?: ComponentChildren;
}

function Choice({ name, chosen, unable = false, choose, children }: ChoiceProps): JSX.Element {
  return (
    <button
      type="button"
      class="editor-choice"
      aria-label={name}
      title={name}
      aria-pressed={chosen}
      aria-disabled={unable}
      onClick={choose}
    >
      {children ?? name}
    </button>
  );
}

function Selection({ doc: { editing, forArmies } }: { doc: EditorDocument }): JSX.Element {
  const box = editing.selection.value?.box;
  const unable = !box;
  const name = (): void => {
    const before = editing.history.settled.peek();
    if (!box) editing.say('Select a whole floor first.');
    else editing.change((now) => addFloor(now, box));
    if (editing.history.settled.peek() !== before)
      editing.say('It is a floor now. Name it in Signs, under the arena’s name.');
  };
  return (
    <Strip name="Selection">
      <Choice name="Copy" unable={unable} choose={() => editing.copy()} />
      <Choice
        name="Paste"
        chosen={editing.tool.value === 'paste'}
        unable={!clipping.value}
        choose={() => editing.startPasting()}
      />
      <Choice name="Clear" unable={unable} choose={() => editing.remove()} />
      {!forArmies && (
        <Choice name="Make it a floor" unable={unable} choose={name}>
          Floor
        </Choice>
      )}
    </Strip>
  );
}

/** The rules of the switch, plate or zone that was last pressed. */
function Rules({ editing }: { editing: Editing }): JSX.Element {
  const source = editing.source.value;
  const rules = source ? rulesFrom(editing.history.settled.value, source) : [];
  return (
    <>
      {rules.map((rule, at) => (
        <Rule key={at} editing={editing} rule={rule} />
      ))}
    </>
  );
}

function Rule({ editing, rule }: { editing: Editing; rule: RuleEntry }): JSX.Element {
  const blueprint = editing.history.settled.value;
  const possible = rule.at.map((to) => deedsAt(blueprint, cellOf(to)));
  const deeds = possible[0]?.filter((deed) => possible.every((each) => each.includes(deed))) ?? [];
  const change = (to: Partial<RuleEntry>): void =>
    editing.change((now) => changeRule(now, rule, to, editing.images.peek()));
  const scale = (usual: number[], now: number | undefined): number[] =>
    [...new Set([...usual, now ?? []].flat())].sort((a, b) => a - b);
  return (
    <Strip name="Wire">
      <Dial
        name="What it does"
        values={deeds}
        value={rule.do}
        word={(deed) => `${deed}s`}
        set={(deed) => change({ do: deed })}
      />
      <Dial
        name="How long"
        values={[...scale(SECONDS, rule.for), undefined]}
        value={rule.for}
        word={(time) => (time === undefined ? 'for good' : `for ${Number(time.toFixed(2))} s`)}
        set={(time) => change({ for: time })}
      />
      {rule.within !== undefined && (
        <Dial
          name="Radius"
          values={scale(RADII, rule.within)}
          value={rule.within}
          word={(tiles) => `within ${Number(tiles.toFixed(2))}`}
          set={(within) => change({ within })}
        />
      )}
      <Choice name="Cut the wire" choose={() => change({ at: [] })}>
        <Icon name="scissors" />
      </Choice>
    </Strip>
  );
}

interface DialProps<Value> {
  name: string;
  values: Value[];
  value: Value;
  word(value: Value): string;
  set(value: Value): void;
}

/** A stepper that is small enough to stand in a strip. */
function Dial<Value>({ name, values, value, word, set }: DialProps<Value>): JSX.Element {
  const step = (by: number) => (): void =>
    set(values.at((values.indexOf(value) + by) % values.length) as Value);
  return (
    <span class="editor-dial">
      <Choice name={`${name}: previous`} choose={step(-1)}>
        <Chevron toward="left" />
      </Choice>
      <span aria-live="polite">{word(value)}</span>
      <Choice name={`${name}: next`} choose={step(1)}>
        <Chevron toward="right" />
      </Choice>
    </span>
  );
}
