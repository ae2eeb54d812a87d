// A vehicle in a team's colour, turning on a stand. It fills its parent.

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { reducedMotion } from '../../game/settings/settings';
import { colourOf } from './colours';

const FILL = { display: 'block', width: '100%', height: '100%', objectFit: 'contain' };

interface Props {
  /** The look of the vehicle's kind. */
  look: string;
  colour: number;
  /** For a small tile. With reduced motion, every stand is still. */
  still?: boolean;
}

/** Resolves to a function that takes it off show. */
async function show(
  canvas: HTMLCanvasElement,
  name: string,
  paint: string,
  turns: boolean,
): Promise<() => void> {
  const { exhibit, loadLook, SIDE } = await import('../render/turntable');
  const look = await loadLook(name);
  if (canvas.width !== SIDE) canvas.width = canvas.height = SIDE;
  return exhibit({ canvas, look, paint, turns });
}

export function VehicleStand({ look, colour, still = false }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const turns = !still && !reducedMotion.value;
  useEffect(() => {
    if (!canvas.current) return undefined;
    // The vehicle's name and figures stand beside it, so a picker works without the picture.
    const shown = show(canvas.current, look, colourOf(colour).paint, turns).catch(() => undefined);
    return () => void shown.then((withdraw) => withdraw?.());
  }, [look, colour, turns]);
  return <canvas ref={canvas} width={1} height={1} style={FILL} />;
}
