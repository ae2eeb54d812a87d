// A picture of a kind in a team's colour, painted once from its look. It fills its parent.

import type { KindInfo } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { armyLookOf } from '../render/bodies/army/armyLook';
import { loadLook } from '../render/looks/library';
import { paintPortrait } from '../render/looks/portrait';
import { colourOf } from './colours';
import { type Painter, PortraitCanvas } from './PortraitCanvas';

interface Props {
  kind: Pick<KindInfo, 'look'>;
  colour: number;
}

export function KindPortrait({ kind, colour }: Props): JSX.Element {
  const load = async (): Promise<Painter> => {
    const look = await loadLook(kind.look);
    // What falls where it stands, as a building does, has its front toward the south.
    const sitter = armyLookOf(look, kind.look).falls ? 'fixed' : 'unit';
    return (side) => paintPortrait(look, colourOf(colour).paint, side, sitter);
  };
  return <PortraitCanvas name={`${kind.look} ${colour}`} load={load} />;
}
