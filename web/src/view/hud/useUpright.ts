// Whether the screen is taller than it is wide, for a part that then goes in another column.

import { useEffect, useState } from 'preact/hooks';

const UPRIGHT = '(orientation: portrait)';

export function useUpright(): boolean {
  const [upright, setUpright] = useState(() => matchMedia(UPRIGHT).matches);
  useEffect(() => {
    const query = matchMedia(UPRIGHT);
    const follow = (): void => setUpright(query.matches);
    query.addEventListener('change', follow);
    follow();
    return () => query.removeEventListener('change', follow);
  }, []);
  return upright;
}
