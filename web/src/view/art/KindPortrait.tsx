// A picture of a kind in a team's colour, painted from its look. It fills its parent.

import type { KindInfo } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { loadLook } from '../render/looks/library';
import { paintPortrait } from '../render/looks/portrait';
import { colourOf } from './colours';

/** Pixels along a side. The page shrinks it, which smooths its edges. */
const SIDE = 160;
const FILL = { display: 'block', width: '100%', height: '100%', objectFit: 'contain' };

const pictures = new Map<string, Promise<ImageData>>();
/** Each is painted in a task of its own, so that a card of twelve holds up no frame for long. */
let easel: Promise<unknown> = Promise.resolve();

async function paint(name: string, colour: number): Promise<ImageData> {
  const look = await loadLook(name);
  easel = easel.then(() => new Promise((resolve) => setTimeout(resolve)));
  await easel;
  return new ImageData(paintPortrait(look, colourOf(colour).paint, SIDE), SIDE);
}

function pictureOf(name: string, colour: number): Promise<ImageData> {
  const key = `${name} ${colour}`;
  const picture = pictures.get(key) ?? paint(name, colour);
  pictures.set(key, picture);
  // A failed download is tried again when the picture is next wanted.
  picture.catch(() => pictures.delete(key));
  return picture;
}

interface Props {
  kind: Pick<KindInfo, 'look'>;
  colour: number;
}

export function KindPortrait({ kind: { look }, colour }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let wanted = true;
    const pen = canvas.current?.getContext('2d');
    pictureOf(look, colour).then(
      (picture) => wanted && pen?.putImageData(picture, 0, 0),
      () => wanted && pen?.clearRect(0, 0, SIDE, SIDE),
    );
    return () => {
      wanted = false;
    };
  }, [look, colour]);
  return <canvas ref={canvas} width={SIDE} height={SIDE} style={FILL} />;
}
