// Stands over a match for as long as the browser has taken the graphics away.

import type { JSX } from 'preact';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Progress } from '../ui/Progress';

const MEANWHILE = {
  solo: 'The match is paused until they are back. If that takes long, reload and press Continue.',
  online: 'The battle goes on without you. If that takes long, reload to rejoin it.',
  replay: 'The replay is paused until they are back. If that takes long, reload.',
};

interface PictureLostProps {
  kind: keyof typeof MEANWHILE;
  onMenu(): void;
}

export function PictureLost({ kind, onMenu }: PictureLostProps): JSX.Element {
  // Reload is not first, where a trigger that is still held would press it.
  const actions = (
    <>
      <Button onClick={onMenu}>Menu</Button>
      <Button onClick={() => location.reload()}>Reload</Button>
    </>
  );
  return (
    <Dialog title="The picture is lost" onClose={onMenu} actions={actions}>
      <p>The browser has taken the graphics away. {MEANWHILE[kind]}</p>
      <Progress label="Waiting for the graphics" share={undefined} />
    </Dialog>
  );
}
