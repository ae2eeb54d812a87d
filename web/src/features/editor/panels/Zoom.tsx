// The buttons in the picture's corner: zoom, and help.

import type { JSX } from 'preact';
import { Button } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { ZOOM_STEP } from '../input/keys';
import type { Picture } from '../picture';
import { Glyph } from './Glyph';

export function Zoom({ picture, onHelp }: { picture: Picture; onHelp(): void }): JSX.Element {
  return (
    <div class="editor-zoom">
      <Button
        small
        aria-label="Zoom in"
        title="Zoom in (+)"
        onClick={() => picture.zoom(ZOOM_STEP)}
      >
        <Icon name="plus" />
      </Button>
      <Button
        small
        aria-label="Zoom out"
        title="Zoom out (−)"
        onClick={() => picture.zoom(1 / ZOOM_STEP)}
      >
        <Icon name="minus" />
      </Button>
      <Button small aria-label="Show it all" title="Show it all (0)" onClick={() => picture.fit()}>
        <Glyph name="fit" />
      </Button>
      <Button small aria-label="Help" title="Help" onClick={onHelp}>
        <Icon name="info" />
      </Button>
    </div>
  );
}
