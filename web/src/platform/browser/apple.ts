// Recognises Safari's engine, whose storage has rules of its own that no feature test reveals.

/** Every browser on an iPhone or iPad is Safari underneath. */
export type Safari = 'iOS' | 'Mac';

export function safariIn(userAgent: string, touchPoints: number): Safari | null {
  if (/iPhone|iPad|iPod/.test(userAgent)) return 'iOS';
  if (!userAgent.includes('Macintosh')) return null;
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  if (touchPoints > 1) return 'iOS';
  return /Chrome|Firefox/.test(userAgent) ? null : 'Mac';
}
