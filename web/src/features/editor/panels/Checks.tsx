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
import { ModeIcon } from '../../../view/art/ModeIcon';
import type { EditorDocument } from '../document';
import { type Cell, cellAt } from '../model/blueprint';
import { Bases } from './Bases';
import { TestChoice } from './TestChoice';

function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

function gistOf({ survey: { value: survey }, forArmies }: EditorDocument): string {
  if (!survey) return 'Checking';
  const { problems, arena, playable } = survey;
  if (problems.length > 0) return counted(problems.length, playable ? 'warning' : 'problem');
  return forArmies
    ? counted(arena?.starts?.length ?? 0, 'start')
    : counted(arena?.modes.length ?? 0, 'mode');
}

/** The button that opens the checks, with their gist on it. */
export function Verdict({ doc, ...button }: { doc: EditorDocument } & ButtonProps): JSX.Element {
  const gist = useComputed(() => gistOf(doc)).value;
  const hasProblems = useComputed(() => Boolean(doc.survey.value?.problems.length)).value;
  const isBarred = useComputed(() => doc.survey.value?.playable === null).value;
  const isBehind = useComputed(() => doc.survey.value?.of !== doc.editing.shown.value);
  return (
    <Button
      small
      kind={isBarred ? 'danger' : 'plain'}
      aria-label={`Checks: ${gist}`}
      aria-busy={isBehind}
      {...button}
    >
      <Icon name={hasProblems ? 'warning' : 'check'} />
      <span aria-live="polite">{gist}</span>
    </Button>
  );
}

interface ChecksProps {
  doc: EditorDocument;
  /** Puts the cursor on a tile, and shows it. */
  goTo(cell: Cell): void;
}

export function Checks({ doc, goTo }: ChecksProps): JSX.Element | null {
  const survey = doc.survey.value;
  if (!survey) return null;
  const { problems, modes, of, arena, playable } = survey;
  const show = ({ tiles: [tile] }: Finding): void => {
    if (tile !== undefined) goTo(cellAt(of, tile));
  };
  // An arena for soldiers cannot be given what armies need, unless its file has done so.
  const soldiers = modes.filter(({ id, lack }) => !(lack && of.kit.command.modes.includes(id)));
  const choice = arena && <TestChoice doc={doc} arena={arena} label="Play-test" />;
  return (
    <section class="editor-checks plate" aria-label="Checks">
      {problems.length > 0 && (
        <ol aria-label={playable ? 'Warnings' : 'Problems'} data-playable={Boolean(playable)}>
          {problems.map((problem, at) => (
            <li key={problem.cause}>
              <button type="button" class="editor-problem" onClick={() => show(problem)}>
                <b>{at + 1}</b>
                <span>{problem.cause}.</span>
              </button>
            </li>
          ))}
        </ol>
      )}
      {doc.forArmies ? (
        <>
          {choice}
          <Bases survey={survey} goTo={goTo} />
          {modes
            .filter(({ id, lack }) => lack && chosen(doc.catalog.modes, id).soldiers)
            .map((fit) => (
              <ul key={fit.id} aria-label="Modes">
                <Mode doc={doc} fit={fit} />
              </ul>
            ))}
        </>
      ) : (
        <ul aria-label="Modes">
          {soldiers
            .toSorted((a, b) => Number(!a.lack) - Number(!b.lack))
            .map((fit) => (
              <Mode key={fit.id} doc={doc} fit={fit} />
            ))}
        </ul>
      )}
      {!doc.forArmies && choice}
      {!doc.forArmies && (
        <Picker
          label="View"
          value={view.value}
          onChange={(value) => (chosenView.value = value)}
          options={VIEWS.map((value) => ({ value, label: VIEW_NAMES[value] }))}
        />
      )}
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
