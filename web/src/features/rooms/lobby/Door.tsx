// What is shown outside a room: that we are on our way in, or why we are not and what to do next.

import type { JSX } from 'preact';
import { Button } from '../../../ui/Button';
import { Icon } from '../../../ui/Icon';
import { Screen } from '../../../ui/Screen';
import { UpdateOffer } from '../../../ui/UpdateOffer';
import { Portrait } from '../../../view/art/Portrait';
import type { Doors } from '../RoomScreen';
import { explain, quote, type Trouble } from '../trouble';
import type { Visit } from '../visit';
import { CodeBlocks } from './CodeBlocks';

interface DoorProps {
  visit: Visit;
  doors: Doors;
  onFind(): void;
}

export function Door(props: DoorProps): JSX.Element {
  const { visit } = props;
  const trouble = visit.trouble.value;
  // Only a site with no relay is without a list.
  const explanation = trouble && explain(trouble, !visit.uplink.canList.value);
  const fault = trouble === 'noSignalling' && visit.uplink.fault.value;
  const objection = visit.uplink.objection.value;
  return (
    <Screen title="Play with friends" class="door">
      <section class="plate panel door-plate">
        <Portrait colour={trouble ? 1 : 0} mood={trouble ? 'hurt' : 'happy'} />
        {explanation && (
          <div role="alert" class="door-words">
            <h2>{explanation.title}</h2>
            <p class="hint">{fault || explanation.advice}</p>
            {objection?.cause === trouble && <p class="hint">{quote(objection)}</p>}
          </div>
        )}
        {(!trouble || trouble === 'empty') && <CodeBlocks code={visit.code.value} />}
        {(explanation?.trying ?? true) && (
          <p role="status" class="room-busy">
            {trouble ? 'Still trying' : 'Connecting'}
          </p>
        )}
        {trouble && <Remedies {...props} trouble={trouble} />}
      </section>
    </Screen>
  );
}

function Remedies({
  visit,
  doors,
  onFind,
  trouble,
}: DoorProps & { trouble: Trouble }): JSX.Element | null {
  const again = (): void => doors.join(visit.code.peek(), visit.watch);
  if (trouble === 'noSignalling' || trouble === visit.uplink.objection.value?.cause) return null;
  return (
    <div class="row">
      {trouble === 'full' && (
        <Button kind="primary" onClick={again}>
          Try again
        </Button>
      )}
      {trouble === 'onlySeats' && (
        <Button kind="primary" onClick={() => doors.join(visit.code.peek(), false)}>
          Take a seat
        </Button>
      )}
      {trouble === 'otherTab' && (
        <Button kind="primary" onClick={again}>
          Play here
        </Button>
      )}
      {trouble === 'version' && <UpdateOffer />}
      {trouble === 'empty' && <Button onClick={() => doors.reopen(visit)}>Open this room</Button>}
      {trouble === 'kicked' && <Button onClick={() => doors.open(false)}>Open a room</Button>}
      <Button onClick={onFind}>
        <Icon name="globe" />
        Find a room
      </Button>
    </div>
  );
}
