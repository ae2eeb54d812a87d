// What the validator says: each problem, the modes that the arena supports, and what the others lack.

import { useComputed } from '@preact/signals';
import type { Finding, ModeFit } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { chosen } from '../../../game/plan';
import { chosenView, view } from '../../../game/settings/view';
import { VIEW_NAMES, VIEWS } from '../../../game/settings/views';
import { Button, type ButtonProps } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { Picker } from '../../../ui/Picker';
import { Stepper } from '../../../ui/Stepper';
import { ModeIcon } from '../../../view/art/ModeIcon';
import type { EditorDocument } from '../document';
import type { Picture } from '../picture';

function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

/** The button that opens the checks, with their gist on it. */
export function Verdict({ doc, ...button }: { doc: EditorDocument } & ButtonProps): JSX.Element {
  const problems = useComputed(() => doc.survey.value?.problems.length ?? 0).value;
  const modes = useComputed(() => doc.survey.value?.arena?.modes.length).value;
  const isBehind = useComputed(() => doc.survey.value?.of !== doc.editing.shown.value);
  const gist = problems
    ? counted(problems, 'problem')
    : modes
      ? counted(modes, 'mode')
      : 'Checking';
  return (
    <Button
      small
      kind={problems ? 'danger' : 'plain'}
      aria-label={`Checks: ${gist}`}
      aria-busy={isBehind}
      {...button}
    >
      <Icon name={problems ? 'warning' : 'check'} />
      <span aria-live="polite">{gist}</span>
    </Button>
  );
}

export function Checks({
  doc,
  picture,
}: {
  doc: EditorDocument;
  picture: Picture;
}): JSX.Element | null {
  const survey = doc.survey.value;
  if (!survey) return null;
  const { problems, modes, of } = survey;
  const goTo = ({ tiles: [tile] }: Finding): void => {
    if (tile === undefined) return;
    const cell = { x: tile % of.width, y: Math.floor(tile / of.width) };
    doc.editing.point(cell);
    picture.reveal(cell);
  };
  const offered = modes.filter(({ id, lack }) => !lack && of.about.modes.includes(id));
  return (
    <section class="editor-checks plate" aria-label="Checks">
      {problems.length > 0 && (
        <ol aria-label="Problems">
          {problems.map((problem, at) => (
            <li key={problem.cause}>
              <button type="button" class="editor-problem" onClick={() => goTo(problem)}>
                <b>{at + 1}</b>
                <span>{problem.cause}.</span>
              </button>
            </li>
          ))}
        </ol>
      )}
      <ul aria-label="Modes">
        {modes
          .toSorted((a, b) => Number(!a.lack) - Number(!b.lack))
          .map((fit) => (
            <Mode key={fit.id} doc={doc} fit={fit} />
          ))}
      </ul>
      {offered.length > 0 && (
        <Stepper
          round
          label="Play-test"
          value={chosen(offered, doc.testMode.value).id}
          onChange={(mode) => (doc.testMode.value = mode)}
          options={offered.map(({ id }) => ({
            value: id,
            label: chosen(doc.catalog.modes, id).name,
          }))}
        />
      )}
      <Picker
        label="View"
        value={view.value}
        onChange={(value) => (chosenView.value = value)}
        options={VIEWS.map((value) => ({ value, label: VIEW_NAMES[value] }))}
      />
    </section>
  );
}

/** A mode that the arena supports can be turned off, where it would play badly. */
function Mode({ doc, fit: { id, lack } }: { doc: EditorDocument; fit: ModeFit }): JSX.Element {
  const wishes = doc.editing.history.settled.value.about.modes;
  const wished = wishes.includes(id);
  const toggle = (): void =>
    doc.editing.describe({ modes: wished ? wishes.filter((it) => it !== id) : [...wishes, id] });
  const { name } = chosen(doc.catalog.modes, id);
  return (
    <li class="editor-mode" data-lacking={Boolean(lack)}>
      <ModeIcon mode={id} />
      {lack ? (
        <p>
          {name} <span class="hint">needs {lack}</span>
        </p>
      ) : (
        <button type="button" role="switch" class="toggle" aria-checked={wished} onClick={toggle}>
          {name}
        </button>
      )}
    </li>
  );
}
