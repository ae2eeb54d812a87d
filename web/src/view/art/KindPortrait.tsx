// A picture of a kind in a team's colour, painted once from its look. It fills its parent.

import type { KindInfo } from '@tinfront/sim-worker';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { armyLookOf } from '../render/bodies/army/armyLook';
import { loadLook } from '../render/looks/library';
import type { Look } from '../render/looks/look';
import { paintPortrait } from '../render/looks/portrait';
import { colourOf } from './colours';
import { queuePainting } from './paintQueue';

/** Pixels along a side. The page shrinks it, which smooths its edges. */
const SIDE = 160;
const FILL = { display: 'block', width: '100%', height: '100%', objectFit: 'contain' };

interface Props {
  kind: Pick<KindInfo, 'look'>;
  colour: number;
}

const pictures = new Map<string, ImageData>();

function keyOf({ kind, colour }: Props): string {
  return `${kind.look} ${colour}`;
}

function pictureOf(props: Props, look: Look): ImageData {
  const known = pictures.get(keyOf(props));
  if (known) return known;
  // What falls where it stands, as a building does, has its front toward the south.
  const sitter = armyLookOf(look, props.kind.look).falls ? 'fixed' : 'unit';
  const picture = new ImageData(
    paintPortrait(look, colourOf(props.colour).paint, SIDE, sitter),
    SIDE,
  );
  pictures.set(keyOf(props), picture);
  return picture;
}

function isOnScreen(element: Element): boolean {
  const { width, top, right, bottom, left } = element.getBoundingClientRect();
  return width > 0 && right > 0 && bottom > 0 && left < innerWidth && top < innerHeight;
}

/** Gives a function that calls it off. */
function show(canvas: HTMLCanvasElement, props: Props): (() => void) | undefined {
  const pen = canvas.getContext('2d');
  const known = pictures.get(keyOf(props));
  // One that is painted already must be there before the browser draws, or a selection would blink.
  if (known) return void pen?.putImageData(known, 0, 0);
  pen?.clearRect(0, 0, SIDE, SIDE);
  const queued = loadLook(props.kind.look).then(
    (look) => {
      const paint = (): void => pen?.putImageData(pictureOf(props, look), 0, 0);
      return queuePainting({ isVisible: () => isOnScreen(canvas), paint });
    },
    // A failed download is tried again when the picture is next wanted.
    () => undefined,
  );
  return () => void queued.then((withdraw) => withdraw?.());
}

export function KindPortrait(props: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => (canvas.current ? show(canvas.current, props) : undefined), [keyOf(props)]);
  return <canvas ref={canvas} width={SIDE} height={SIDE} style={FILL} />;
}
