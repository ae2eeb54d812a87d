// Buildings and trees come and go, so their long shadows cannot be baked with the scenery's.

import type { BodyView } from '../bodies/body';
import type { DrawList } from '../drawList';
import { STAMP } from '../paint/stamps';

const SHADOW = '#2a2058';

export function castShadow(drawList: DrawList, body: BodyView): void {
  const { x, y, kind, act, look, opacity, posture } = body;
  if (kind.gait !== 'fixed' || !kind.army || look.tall || act === 'planned') return;
  if (kind.height < 1.5 || !drawList.shows(body, 3, body.z)) return;
  const height = kind.height * (act === 'unfinished' ? body.progress : 1);
  drawList.stains
    .dip(STAMP.blob, SHADOW, 0.5 * opacity * Math.max(0, 1 - posture.gloom * 0.6))
    .lay(
      x + height * 0.34,
      y - height * 0.16,
      kind.radius * 1.3 + height * 0.4,
      kind.radius * 1.5,
      -0.5,
    );
}
