// A video or a picture that has just been made, to look at and then save or share.

import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { sizeOf } from '../../game/replays/describe';
import { canShareFile, SHARE_LIMIT, saveFile, shareSheet } from '../../game/replays/files';
import { alertError } from '../../platform/notices';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { holdUnsaved } from './unsaved';
import './VideoDialog.css';

interface MadeProps {
  file: File;
  /** Goes back to make another. */
  onBack?(): void;
  onClose(): void;
}

export function MadeDialog({ file, onBack, onClose }: MadeProps): JSX.Element {
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const isVideo = file.type.startsWith('video/');
  // A video takes minutes to make again, and a picture a moment.
  const unsaved = useMemo(() => (isVideo ? holdUnsaved(file) : null), [file]);
  useLayoutEffect(() => unsaved?.end, [unsaved]);
  const [leaving, setLeaving] = useState<{ go(): void } | null>(null);
  const leave = (go: () => void): void => (unsaved?.held ? setLeaving({ go }) : go());
  const letGo = (): void => {
    unsaved?.release();
    leaving?.go();
  };
  const save = (): void => {
    saveFile(file);
    unsaved?.release();
  };
  const share = async (): Promise<void> => {
    if (await shareSheet({ files: [file] })) unsaved?.release();
  };
  const actions = (
    <>
      {onBack && <Button onClick={() => leave(onBack)}>Back</Button>}
      {canShareFile(file) && (
        <Button onClick={() => share().catch(alertError)}>
          <Icon name="share" />
          Share
        </Button>
      )}
      <Button kind="primary" autofocus onClick={save}>
        <Icon name="download" />
        Save
      </Button>
      <Button onClick={() => leave(onClose)}>Done</Button>
    </>
  );
  return (
    <>
      <Dialog
        title={isVideo ? 'Your video' : 'Your picture'}
        class="video has-screen"
        onClose={() => leave(onClose)}
        actions={actions}
      >
        {isVideo ? (
          // biome-ignore lint/a11y/useMediaCaption: nobody speaks, and the overlay writes out each kill.
          <video
            class="video-screen"
            src={address}
            aria-label="Preview"
            controls
            loop
            playsInline
          />
        ) : (
          <img class="video-screen" src={address} alt="The final score" />
        )}
        <p class="hint">
          {file.name} · {sizeOf(file.size)}
          {file.size > SHARE_LIMIT &&
            'canShare' in navigator &&
            ` · Over ${sizeOf(SHARE_LIMIT)}, so save it first and share it from there.`}
        </p>
      </Dialog>
      {leaving && <Unsaved onSave={save} onLeave={letGo} onClose={() => setLeaving(null)} />}
    </>
  );
}

function Unsaved(props: { onSave(): void; onLeave(): void; onClose(): void }): JSX.Element {
  const { onSave, onLeave, onClose } = props;
  const saveAndLeave = (): void => {
    onSave();
    onLeave();
  };
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button kind="danger" onClick={onLeave}>
        Discard
      </Button>
      <Button kind="primary" autofocus onClick={saveAndLeave}>
        <Icon name="download" />
        Save
      </Button>
    </>
  );
  return (
    <Dialog title="Save your video?" onClose={onClose} actions={actions}>
      <p>It has been neither saved nor shared, and the game does not keep it.</p>
    </Dialog>
  );
}
