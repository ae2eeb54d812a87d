// Shows one wait: what is awaited, how far it has come, and Cancel.

import type { JSX } from 'preact';
import { useBack } from '../platform/navigation';
import { Button } from './Button';
import { Progress } from './Progress';
import type { Wait } from './waiting';

export function WaitPlate({ wait }: { wait: Wait }): JSX.Element | null {
  const { label, share, shown, passed } = wait.state.value;
  if (!shown) return null;
  return (
    <section class="notice notice-wait plate" aria-label="Waiting">
      <div>
        <p>{label}</p>
        <Progress label={label} share={share} />
      </div>
      <Button small onClick={wait.cancel}>
        Cancel
      </Button>
      {!passed && <BackCancels wait={wait} />}
    </section>
  );
}

function BackCancels({ wait }: { wait: Wait }): null {
  useBack(wait.cancel);
  return null;
}
