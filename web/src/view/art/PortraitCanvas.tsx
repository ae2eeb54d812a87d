// A canvas for a picture of a toy, which is painted once and then kept. It fills its parent.

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { queuePainting } from './paintQueue';

/** Pixels along a side. The page shrinks it, which smooths its edges. */
const SIDE = 160;
const FILL = { display: 'block', width: '100%', height: '100%', objectFit: 'contain' };

/** Gives the pixels of a square picture. */
export type Painter = (side: number) => Uint8ClampedArray<ArrayBuffer>;

interface Props {
  /** Pictures of one name are the same. */
  name: string;
  /** Downloads what the picture is painted from. */
  load(): Promise<Painter>;
}

const pictures = new Map<string, ImageData>();

function pictureOf(name: string, painter: Painter): ImageData {
  const picture = pictures.get(name) ?? new ImageData(painter(SIDE), SIDE);
  pictures.set(name, picture);
  return picture;
}

function isOnScreen(element: Element): boolean {
  const { width, top, right, bottom, left } = element.getBoundingClientRect();
  return width > 0 && right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
}

/** Gives a function that calls it off. */
function show(canvas: HTMLCanvasElement, { name, load }: Props): (() => void) | undefined {
  const pen = canvas.getContext('2d');
  const known = pictures.get(name);
  // One that is painted already must be there before the browser draws, or a selection would blink.
  if (known) return void pen?.putImageData(known, 0, 0);
  pen?.clearRect(0, 0, SIDE, SIDE);
  const queued = load().then(
    (painter) => {
      const paint = (): void => pen?.putImageData(pictureOf(name, painter), 0, 0);
      return queuePainting({ isVisible: () => isOnScreen(canvas), paint });
    },
    // A failed download is tried again when the picture is next wanted.
    () => undefined,
  );
  return () => void queued.then((withdraw) => withdraw?.());
}

export function PortraitCanvas(props: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => (canvas.current ? show(canvas.current, props) : undefined), [props.name]);
  return <canvas ref={canvas} width={SIDE} height={SIDE} style={FILL} />;
}
