// A room's code in letter blocks, as two groups of five for reading aloud.

import type { JSX } from 'preact';

export function CodeBlocks({ code }: { code: string }): JSX.Element {
  return (
    <p class="code-blocks" role="img" aria-label={`Room code ${[...code].join(' ')}`}>
      {[...code].map((letter, place) => (
        <span key={place}>{letter}</span>
      ))}
    </p>
  );
}
