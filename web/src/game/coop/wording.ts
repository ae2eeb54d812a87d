// A squad's score in the players' words.

export function counted(count: number, thing: string): string {
  return `${count.toLocaleString('en-GB')} ${thing}${count === 1 ? '' : 's'}`;
}

/** "412 points · 7 waves". */
export function scoreText(score: number, waves: number): string {
  return `${counted(score, 'point')} · ${counted(waves, 'wave')}`;
}
