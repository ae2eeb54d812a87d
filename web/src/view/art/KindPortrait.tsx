// A picture of a kind in a team's colour, painted once from its look. It fills its parent.

import type { KindInfo } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { armyLookOf } from '../render/bodies/army/armyLook';
import { loadLook } from '../render/looks/library';
import { paintPortrait } from '../render/looks/portrait';
import { colourOf } from './colours';

/** Pixels along a side. The page shrinks it, which smooths its edges. */
const SIDE = 160;
const FILL = { display: 'block', width: '100%', height: '100%', objectFit: 'contain' };

interface Props {
  kind: Pick<KindInfo, 'look'>;
  colour: number;
}

const pictures = new Map<string, Promise<ImageData>>();
/** Each is painted in a task of its own, so that a card of twelve holds up no frame for long. */
let queue: Promise<unknown> = Promise.resolve();

async function paint({ kind, colour }: Props): Promise<ImageData> {
  const look = await loadLook(kind.look);
  queue = queue.then(() => new Promise((resolve) => setTimeout(resolve)));
  await queue;
  // What falls where it stands, as a building does, has its front toward the south.
  const sitter = armyLookOf(look, kind.look).falls ? 'fixed' : 'unit';
  return new ImageData(paintPortrait(look, colourOf(colour).paint, SIDE, sitter), SIDE);
}

function pictureOf(props: Props): Promise<ImageData> {
  const key = `${props.kind.look} ${props.colour}`;
  const picture = pictures.get(key) ?? paint(props);
  pictures.set(key, picture);
  // A failed download is tried again when the picture is next wanted.
  picture.catch(() => pictures.delete(key));
  return picture;
}

export function KindPortrait(props: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  // One that is painted already must be there before the browser draws, or a selection would blink.
  useLayoutEffect(() => {
    let wanted = true;
    const pen = canvas.current?.getContext('2d');
    pictureOf(props).then(
      (picture) => wanted && pen?.putImageData(picture, 0, 0),
      () => wanted && pen?.clearRect(0, 0, SIDE, SIDE),
    );
    return () => {
      wanted = false;
    };
  }, [props.kind.look, props.colour]);
  return <canvas ref={canvas} width={SIDE} height={SIDE} style={FILL} />;
}
