// The workbench: the arena in the middle, with the bar, the tools, the palette and the checks round it.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { closeScreen, useBack } from '../../platform/navigation';
import { BalanceDialog } from './dialogs/BalanceDialog';
import { HelpDialog } from './dialogs/HelpDialog';
import { SettingsDialog } from './dialogs/SettingsDialog';
import { ShareDialog } from './dialogs/ShareDialog';
import type { EditorDocument } from './document';
import { followKeys } from './input/keys';
import { followPad } from './input/pad';
import { followPointers } from './input/pointers';
import type { Cell } from './model/blueprint';
import { Bar } from './panels/Bar';
import { Checks, Verdict } from './panels/Checks';
import { Hint } from './panels/Hint';
import { Palette } from './panels/Palette';
import { ToolOptions } from './panels/ToolOptions';
import { Tools } from './panels/Tools';
import { Zoom } from './panels/Zoom';
import type { Picture } from './picture';
import { playTest } from './playTest';
import './editor.css';
import './panels/panels.css';

const DIALOGS = {
  settings: SettingsDialog,
  balance: BalanceDialog,
  share: ShareDialog,
  help: HelpDialog,
};

/** Whether the checks can stand under the palette, where they cover nothing. As in `editor.css`. */
const roomForChecks = matchMedia('(orientation: landscape) and (min-height: 680px)');

export function EditorScreen({
  doc,
  picture,
}: {
  doc: EditorDocument;
  picture: Picture;
}): JSX.Element {
  const { editing } = doc;
  const surface = useRef<HTMLDivElement>(null);
  const overlay = useRef<HTMLCanvasElement>(null);
  const [dialog, open] = useState<keyof typeof DIALOGS | null>(null);
  const [checking, setChecking] = useState(roomForChecks.matches);
  useLayoutEffect(() => {
    if (!surface.current || !overlay.current) return;
    const [hide, gone] = [picture.show(surface.current, overlay.current), new AbortController()];
    const test = (otherView = false): void => void playTest(doc, otherView);
    followPointers(surface.current, editing, picture, gone.signal);
    followKeys(surface.current, editing, picture, test, gone.signal);
    followPad(surface.current, editing, picture, test, gone.signal);
    roomForChecks.addEventListener('change', ({ matches }) => setChecking(matches), gone);
    surface.current.focus();
    return () => {
      gone.abort();
      hide();
    };
  }, [doc, picture]);
  useBack(() => {
    if (editing.pressed) editing.cancel();
    else if (editing.isHolding) editing.letGo();
    else if (checking && !roomForChecks.matches) setChecking(false);
    else closeScreen();
  });
  const goTo = (cell: Cell): void => {
    editing.point(cell);
    picture.focusOn(cell);
    // Where the checks lie over the arena, they would hide what they point at.
    if (!roomForChecks.matches) setChecking(false);
  };
  const Dialog = dialog && DIALOGS[dialog];
  return (
    <main class="editor" aria-label="Editor">
      <canvas class="editor-overlay" ref={overlay} />
      <Bar doc={doc} open={open}>
        <Verdict doc={doc} aria-expanded={checking} onClick={() => setChecking(!checking)} />
      </Bar>
      <Tools editing={editing} />
      <ToolOptions doc={doc} />
      <div
        class="editor-surface"
        role="application"
        aria-label="Arena"
        aria-describedby="editor-hint"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: keys and gamepads draw here.
        tabIndex={0}
        data-tool={editing.tool}
        ref={surface}
      />
      <Hint editing={editing} />
      <Zoom picture={picture} onHelp={() => open('help')} />
      <div class="editor-side">
        <Palette editing={editing} picture={picture} />
        {checking && <Checks doc={doc} goTo={goTo} />}
      </div>
      {Dialog && <Dialog doc={doc} onClose={() => open(null)} />}
    </main>
  );
}
