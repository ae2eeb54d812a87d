// Words over the place where the thing in hand would stand: how to build it, or why it cannot be.

import type { JSX } from 'preact';
import { liveBindings } from '../../../game/settings/view';
import { Icon } from '../../../ui/Icon';
import { device } from '../../input/device';
import { hintFor } from '../../input/labels';
import { Pinned } from '../Pinned';
import { overFloor, useReading, useScene } from '../scene';
import type { Builder } from './builder';

export function Site({ builder }: { builder: Builder }): JSX.Element {
  const scene = useScene();
  const { kind, refusal } = useReading(({ builds }) => {
    const site = builds.find((row) => row.kind === builder.inHand.value);
    return { kind: site?.kind ?? -1, refusal: site?.refusal ?? '' };
  });
  const name = scene.catalog.kinds[kind]?.name;
  const key = hintFor(liveBindings.value, 'fire', device.value);
  return (
    <Pinned class="hud-site" locate={() => builder.site && overFloor(scene, builder.site, 0)}>
      <p class={`hud-pill has-key ${refusal ? 'is-urgent' : ''}`} role="status">
        {refusal ? <Icon name="warning" /> : key && <kbd>{key}</kbd>}
        {refusal || (key ? name : `${name}: tap Build`)}
      </p>
    </Pinned>
  );
}
