// Says in words why the game cannot run here.

import type { JSX } from 'preact';
import { Button } from '../../ui/Button';
import { Logo } from './Logo';
import './TroubleScreen.css';

export function TroubleScreen({ message }: { message: string }): JSX.Element {
  return (
    <main class="trouble">
      <Logo />
      <div class="plate panel">
        <p role="alert">{message}</p>
        <Button kind="primary" onClick={() => location.reload()}>
          Try again
        </Button>
      </div>
    </main>
  );
}
