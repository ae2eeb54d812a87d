// Shares the page's time between its frames and pictures that are slow to paint.

/** In milliseconds: the shortest and the longest that one turn of painting may go on starting more. */
const TURN = { least: 12, most: 400 };

export interface PaintJob {
  /** Whether the player could see it now. Such jobs go first. */
  isVisible(): boolean;
  paint(): void;
}

const jobs = new Set<PaintJob>();
let booked = false;

/** Gives a function that takes the job back, if it has not been done. */
export function queuePainting(job: PaintJob): () => void {
  jobs.add(job);
  bookTurn();
  return () => jobs.delete(job);
}

function bookTurn(): void {
  if (booked || jobs.size === 0) return;
  booked = true;
  const since = performance.now();
  setTimeout(() => takeTurn(performance.now() - since));
}

/**
 * A turn is as long as the wait for it. Where frames are slow, one picture a turn would take many
 * seconds, and where they are quick, a long turn would be seen.
 */
function takeTurn(waited: number): void {
  const end = performance.now() + Math.min(TURN.most, Math.max(TURN.least, waited));
  const visible = [...jobs].filter((job) => job.isVisible());
  try {
    for (const job of new Set([...visible, ...jobs])) {
      jobs.delete(job);
      job.paint();
      if (performance.now() >= end) break;
    }
  } finally {
    booked = false;
    bookTurn();
  }
}
