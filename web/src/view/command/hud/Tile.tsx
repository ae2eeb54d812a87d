// The square button that the card, the chips and the queues are all made of.

import type { ButtonHTMLAttributes, JSX } from 'preact';

export type TileProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'class'> & {
  class?: string;
  /** The key that does the same. */
  shortcut?: string | null;
  count?: number | undefined;
  /** Fills a bar along its foot, from 0 to 1. */
  share?: number | undefined;
  caption?: string | undefined;
};

export function Tile({
  class: extra = '',
  shortcut,
  count,
  share,
  caption,
  children,
  ...rest
}: TileProps): JSX.Element {
  return (
    <button type="button" class={`command-tile ${extra}`} {...rest}>
      {children}
      {caption && <small>{caption}</small>}
      {shortcut && <kbd>{shortcut}</kbd>}
      {count !== undefined && <b class="command-count">{count}</b>}
      {share !== undefined && <i class="command-share" style={{ '--value': share }} />}
    </button>
  );
}
