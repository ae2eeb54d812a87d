// The paint of high ground under armies, which the table and the plans must agree on. Every team's
// paint stands out on it, and it stands out from the theme's floor.

const FIRST: Record<string, string> = {
  desk: '#56a890',
  sand: '#dfa888',
  bath: '#ffdc64',
  cloth: '#90c8a4',
  railway: '#ecd3a2',
};

export function highGroundPaint(theme: string, level: number): string {
  return level > 1 ? '#e8b8c8' : (FIRST[theme] ?? '#bca4d8');
}
