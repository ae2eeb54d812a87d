// The two views, as addresses, settings and rooms name them.

export const VIEWS = ['top', 'first'] as const;

export type View = (typeof VIEWS)[number];

export const VIEW_NAMES: Readonly<Record<View, string>> = {
  top: 'Top-down',
  first: 'First person',
};

export const FIELD_OF_VIEW = { least: 70, usual: 94, most: 120 } as const;
