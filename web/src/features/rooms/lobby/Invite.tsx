// Every way to bring a friend in: the code, the link, a QR code and the share sheet.

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { alertPlayer, notify } from '../../../platform/notices';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import { roomLink } from '../invitation';
import { CodeBlocks } from './CodeBlocks';

export function Invite({ code }: { code: string }): JSX.Element {
  const link = roomLink(code);
  const [enlarged, setEnlarged] = useState(false);
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(link).then(
      () => notify('Link copied. Send it to your friends.'),
      () => alertPlayer('This browser would not copy the link. Select it and copy it by hand.'),
    );
  // Closing the share sheet rejects too, and is no failure.
  const share = (): Promise<void> =>
    navigator
      .share({ title: 'Tinfront', text: 'Join my room in Tinfront', url: link })
      .catch((error: Error) => (error.name === 'AbortError' ? undefined : copy()));
  return (
    <div class="invite">
      <CodeBlocks code={code} />
      <button
        type="button"
        class="invite-qr"
        aria-label="Enlarge the QR code"
        onClick={() => setEnlarged(true)}
      >
        <QrCode text={link} />
      </button>
      <input
        class="invite-link hint"
        aria-label="Room link"
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="invite-buttons">
        <Button small kind="primary" onClick={copy}>
          <Icon name="link" />
          Copy link
        </Button>
        {'share' in navigator && (
          <Button small onClick={share}>
            <Icon name="share" />
            Share
          </Button>
        )}
      </div>
      {enlarged && (
        <Dialog
          title="Scan to join"
          class="invite-enlarged"
          onClose={() => setEnlarged(false)}
          actions={<Button onClick={() => setEnlarged(false)}>Done</Button>}
        >
          <QrCode text={link} />
        </Dialog>
      )}
    </div>
  );
}

function QrCode({ text }: { text: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { border: 2 });
    const squares = data.flatMap((row, y) =>
      row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size, path: squares.join('') };
  }, [text]);
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the room link"
    >
      <path d={path} />
    </svg>
  );
}
