// Typed text in any script: its length, where it may be cut, and whether any of it can be seen.

/** Characters that fonts draw as nothing, although Unicode counts them as letters or symbols. */
const BLANKS = '\u2800\u3164\uffa0\ufffc\u{13441}\u{13442}\u{1d159}';
const GAPS = new RegExp(`[\\s\\p{Cc}\\p{Cs}${BLANKS}]+`, 'gu');
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;

/** In code points, as the engine counts. */
export function lengthOf(text: string): number {
  return [...text].length;
}

/** The longest start of `text` within `limit` that parts no letter from its accents. */
export function cutTo(text: string, limit: number): string {
  let kept = '';
  for (const { segment } of new Intl.Segmenter().segment(text)) {
    if (lengthOf(kept + segment) > limit) break;
    kept += segment;
  }
  return kept;
}

/** One line, with one space for each run of spaces, blanks and control characters. */
export function tidy(text: string): string {
  return text.replace(GAPS, ' ').trim();
}

/** What is left of `text` to the eye. Two texts with the same outcome cannot be told apart. */
export function appearanceOf(text: string): string {
  return tidy(tidy(text).replace(UNSEEN, '')).normalize('NFKC').toLowerCase();
}

/** An accent with nothing to sit on does not count. */
export function isVisible(text: string): boolean {
  return /[^\s\p{M}]/u.test(appearanceOf(text));
}
