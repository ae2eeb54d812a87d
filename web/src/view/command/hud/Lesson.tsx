// The tutorial on screen: the sergeant's words, an arrow on the battlefield, and the last word.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CommandAction } from '../../../game/settings/commandBindings';
import { goHome } from '../../../platform/navigation';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Portrait } from '../../art/Portrait';
import type { Point } from '../../render/types';
import { COMMAND_ACTION_NAMES } from '../actionNames';
import { STEPS } from '../tutorial/steps';
import type { Tutorial } from '../tutorial/tutorial';
import { keyFor } from './context';
import { Pin } from './Overlay';

/** The arrow stands this many tiles above the floor, which is on any body's middle. */
const POINTED_HEIGHT = 0.5;

export function Lesson({ tutorial }: { tutorial: Tutorial }): JSX.Element | null {
  const [step, advice] = [tutorial.step.value, tutorial.advice.value];
  if (!advice) return <Farewell />;
  return (
    <section key={step} class="command-lesson plate" aria-label="Tutorial" aria-live="polite">
      <Portrait colour={2} />
      <div>
        <h3>
          <small>
            {step + 1} of {STEPS.length}
          </small>{' '}
          {STEPS[step]?.title}
        </h3>
        <p class="command-prose">{advice.why}</p>
        <p class="command-hint">
          <WithKeys text={advice.how} />
        </p>
      </div>
    </section>
  );
}

/** `{action}` in the text stands for the key or button of that action. */
export function WithKeys({ text }: { text: string }): JSX.Element {
  const parts = text.split(/\{(\w+)\}/);
  return (
    <>
      {parts.map((part, at) => (at % 2 ? <Key key={at} action={part as CommandAction} /> : part))}
    </>
  );
}

function Key({ action }: { action: CommandAction }): JSX.Element {
  return <kbd>{keyFor(action) ?? `${COMMAND_ACTION_NAMES[action]} (not bound)`}</kbd>;
}

export function LessonPointer({ at }: { at: Point }): JSX.Element {
  return (
    <Pin class="is-pointer" locate={() => ({ ...at, up: POINTED_HEIGHT })}>
      <i />
    </Pin>
  );
}

function Farewell(): JSX.Element | null {
  const [open, setOpen] = useState(true);
  if (!open) return null;
  const close = (): void => setOpen(false);
  const actions = (
    <>
      <Button onClick={goHome}>Leave</Button>
      <Button kind="primary" autofocus onClick={close}>
        Finish them off
      </Button>
    </>
  );
  return (
    <Dialog title="Tutorial complete" onClose={close} actions={actions}>
      <p>
        Keep training workers, keep ahead on supply, and spend what you gather. Topple every enemy
        building to win.
      </p>
    </Dialog>
  );
}
