// A replay as a file: saved, or handed to the share sheet.

import type { JSX } from 'preact';
import { canShareReplays, exportReplay, shareFile } from '../../game/replays/files';
import { alertError } from '../../platform/notices';
import { Button, type ButtonProps } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { keepIfClip } from './keeping';

export function SaveFile({ bytes, ...rest }: ButtonProps & { bytes: Uint8Array }): JSX.Element {
  const save = (): void => {
    exportReplay(bytes);
    keepIfClip(bytes);
  };
  return (
    <Button onClick={save} {...rest}>
      <Icon name="download" />
      <span>Save file</span>
    </Button>
  );
}

export function ShareFile({ bytes }: { bytes: Uint8Array }): JSX.Element | null {
  if (!canShareReplays()) return null;
  const share = (): void => {
    shareFile(bytes).catch(alertError);
    keepIfClip(bytes);
  };
  return (
    <Button onClick={share}>
      <Icon name="share" />
      Share file
    </Button>
  );
}
