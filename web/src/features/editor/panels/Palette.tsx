// The pieces, a group at a time, each as it looks in this arena's theme.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Editing } from '../model/editing';
import type { Group } from '../model/swatches';
import { DRAWING_TOOLS } from '../model/tools';
import type { Picture } from '../picture';

export function Palette({ editing, picture }: { editing: Editing; picture: Picture }): JSX.Element {
  const { swatches } = editing;
  const inHand = editing.swatch.value;
  const row = useRef<HTMLDivElement>(null);
  /** A group opens on the piece that was last taken from it. */
  const last = useRef(new Map<Group, typeof inHand>()).current.set(inHand.group, inHand);
  useLayoutEffect(() => {
    row.current
      ?.querySelector('[aria-pressed="true"]')
      ?.scrollIntoView({ inline: 'nearest', block: 'nearest' });
  }, [inHand]);
  const open = (group: Group): void =>
    editing.takeSwatch(last.get(group) ?? swatches.find((each) => each.group === group) ?? inHand);
  return (
    <section
      class="editor-palette plate"
      aria-label="Pieces"
      data-idle={!DRAWING_TOOLS.includes(editing.tool.value)}
    >
      <div class="editor-groups">
        {[...new Set(swatches.map(({ group }) => group))].map((group) => (
          <button
            type="button"
            key={group}
            class="editor-choice"
            aria-pressed={group === inHand.group}
            onClick={() => open(group)}
          >
            {group}
          </button>
        ))}
      </div>
      <div class="editor-swatches" ref={row}>
        {swatches.map(
          (swatch, at) =>
            swatch.group === inHand.group && (
              <button
                type="button"
                key={swatch.id}
                aria-pressed={swatch === inHand}
                title={swatch.use}
                onClick={() => editing.takeSwatch(swatch)}
              >
                <Sample canvas={picture.samples.value[at]} />
                {swatch.name}
              </button>
            ),
        )}
      </div>
    </section>
  );
}

function Sample({ canvas }: { canvas: HTMLCanvasElement | undefined }): JSX.Element {
  const frame = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => canvas && frame.current?.replaceChildren(canvas), [canvas]);
  return <span class="editor-sample" ref={frame} />;
}
