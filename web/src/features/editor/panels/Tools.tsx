// The rack of tools.

import type { JSX } from 'preact';
import type { Editing } from '../model/editing';
import { Glyph } from './Glyph';
import { toolButtonsFor } from './toolButtons';

export function Tools({ editing }: { editing: Editing }): JSX.Element {
  const inHand = editing.tool.value === 'paste' ? 'select' : editing.tool.value;
  return (
    <section class="editor-tools plate" aria-label="Tools">
      {toolButtonsFor(editing).map(({ tool, name, key }) => (
        <button
          type="button"
          key={tool}
          class="editor-choice"
          aria-label={name}
          aria-keyshortcuts={key}
          aria-pressed={tool === inHand}
          title={`${name} (${key.toUpperCase()})`}
          onClick={() => editing.takeTool(tool)}
        >
          <Glyph name={tool} />
          <span>{name}</span>
        </button>
      ))}
    </section>
  );
}
