// Which of several boxes on screen lies next in a direction.

export type Direction = 'up' | 'down' | 'left' | 'right';

export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Boxes may overlap by this many pixels, as tilted cards do, and still count as in line. */
const OVERLAP = 12;

/** A box's extent along a direction, and across it. */
function spans(box: Box, direction: Direction): [number, number, number, number] {
  const { left, right, top, bottom } = box;
  switch (direction) {
    case 'up':
      return [-bottom, -top, left, right];
    case 'down':
      return [top, bottom, left, right];
    case 'left':
      return [-right, -left, top, bottom];
    case 'right':
      return [left, right, top, bottom];
  }
}

export function isVertical(direction: Direction): boolean {
  return direction === 'up' || direction === 'down';
}

/** How far `to` is in `direction`, with being out of line counted extra. Infinite if behind. */
function remoteness(from: Box, to: Box, direction: Direction): number {
  const [start, end, low, high] = spans(from, direction);
  const [toStart, , toLow, toHigh] = spans(to, direction);
  if (toStart < end - OVERLAP || toStart <= start) return Infinity;
  const aside = Math.max(0, toLow - high, low - toHigh);
  // Down must not skip a short row, but right must not leave its row while the row goes on.
  const detour = aside === 0 ? 0 : isVertical(direction) ? 8 + aside / 4 : 1000 + aside;
  return Math.max(0, toStart - end) + detour + Math.abs(toLow - low) / 50;
}

export function nextInDirection<T>(
  from: Box,
  direction: Direction,
  others: readonly T[],
  boxOf: (other: T) => Box,
): T | undefined {
  let best: T | undefined;
  let nearest = Infinity;
  for (const other of others) {
    const distance = remoteness(from, boxOf(other), direction);
    if (distance < nearest) [best, nearest] = [other, distance];
  }
  return best;
}
