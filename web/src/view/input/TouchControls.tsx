// The sticks and buttons that a touch screen shows during a match.

import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Action } from '../../game/settings/bindings';
import type { TouchButtonId } from '../../game/settings/touchPlaces';
import { requiredView } from '../../game/settings/view';
import type { View } from '../../game/settings/views';
import { Icon } from '../../ui/Icon';
import { Dial } from '../art/Dial';
import { WeaponIcon } from '../art/WeaponIcon';
import type { MatchControls } from './controls';
import { device } from './device';
import { hasSights, isArmed, throwPicture } from './kit';
import { type Placing, placing, TouchButton, useTouchPlaces } from './TouchButton';
import type { Thumb } from './thumb';
import { Fingers, type StickName, type TouchLayout, TRAVEL } from './touch';
import './TouchControls.css';

interface TouchControlsProps extends Omit<TouchLayout, 'view'> {
  controls: MatchControls;
  /** Whether there are people to talk to, which adds the chat and callout buttons. */
  talk?: boolean;
  /** A ref for the buttons that the HUD's markers must keep off. */
  cover(element: Element | null): void;
}

/** These stand where markers would. Keeping off the others too would bring markers to the soldier. */
const ON_THE_RIM: readonly TouchButtonId[] = ['ability', 'reload', 'sights', 'use'];

/** Render it on every device: it stays out of sight until the screen is touched. */
export function TouchControls(props: TouchControlsProps): JSX.Element | null {
  const { controls, size, leftHanded, talk = false, cover } = props;
  const { enabled, inputState, surface, view } = controls;
  const fingers = useMemo(
    () => new Fingers(inputState, controls.kit, { size, leftHanded, view }),
    [controls, size, leftHanded, view],
  );
  useLayoutEffect(() => (enabled ? fingers.listen(surface) : undefined), [fingers, enabled]);
  const { places } = useTouchPlaces();
  if (device.value !== 'touch' || !enabled) return null;

  const tap = (action: Action) => (): void => inputState.tap('Button', action, performance.now());
  const at = (id: TouchButtonId): Placing => ({
    ...placing(id, places[id]),
    ref: ON_THE_RIM.includes(id) ? cover : undefined,
  });
  const armed = isArmed(controls.kit.value);
  const arc = { fingers, tap, controls, at };
  return (
    <div class="touch" data-scores={fingers.scores.value} style={{ '--travel': TRAVEL }}>
      <MenuButtons fingers={fingers} tap={tap} talk={talk} view={view} cover={cover} />
      <StickView name="move" thumb={fingers.thumbs.move} />
      {view === 'top' ? (
        <StickView name="aim" thumb={fingers.thumbs.aim}>
          <Icon name="crosshair" />
        </StickView>
      ) : (
        armed && (
          <TouchButton name="Fire" at={at('fire')} onDrag={(e) => fingers.touchTrigger(e)}>
            <Icon name="crosshair" />
          </TouchButton>
        )
      )}
      <ChargedButtons {...arc} />
      <ThrowButton {...arc} />
      <PassingButtons {...arc} />
      <StickView name="drag" thumb={fingers.thumbs.drag} />
    </div>
  );
}

interface ButtonsProps {
  fingers: Fingers;
  /** Gives a handler that presses and releases an action. */
  tap(action: Action): () => void;
}

type MenuProps = ButtonsProps & Pick<TouchControlsProps, 'cover'> & { talk: boolean; view: View };

function MenuButtons({ fingers, tap, talk, view, cover }: MenuProps): JSX.Element {
  return (
    <div class="touch-menu" ref={cover}>
      <TouchButton name="Pause" onTap={tap('pause')}>
        <Icon name="pause" />
      </TouchButton>
      <TouchButton name="Scores" onTap={() => fingers.showScores(!fingers.scores.peek())}>
        <Icon name="scores" />
      </TouchButton>
      {!requiredView.value && (
        <TouchButton name="First person" pressed={view === 'first'} onTap={tap('view')}>
          <Icon name="eye" />
        </TouchButton>
      )}
      {talk && (
        <>
          {/* A phone raises its keyboard only for a field that is focused by a click. */}
          <button type="button" class="touch-button" aria-label="Chat" onClick={tap('chat')}>
            <Icon name="chat" />
          </button>
          <TouchButton name="Callouts" onDrag={(event) => fingers.touchCallout(event)}>
            <Icon name="ping" />
          </TouchButton>
        </>
      )}
    </div>
  );
}

interface ArcProps extends ButtonsProps {
  controls: MatchControls;
  at(id: TouchButtonId): Placing;
}

/** The ability and the dodge, which fill as they charge. */
function ChargedButtons({ fingers, tap, controls, at }: ArcProps): JSX.Element {
  const { ability, dodge, drift } = controls.charges.value;
  const aims = ability?.aimed && controls.view === 'top';
  return (
    <>
      {ability && (
        <TouchButton
          name="Ability"
          at={at('ability')}
          idle={ability.charge < 1}
          onTap={tap('ability')}
          onDrag={aims ? (event) => fingers.touchAbility(event) : undefined}
        >
          <Dial charge={ability.charge}>
            <WeaponIcon weapon={ability.look} />
          </Dial>
          <span class="touch-caption">{ability.name}</span>
        </TouchButton>
      )}
      {dodge !== undefined && (
        <TouchButton name="Dodge" at={at('dodge')} onTap={tap('dodge')}>
          <Dial charge={dodge}>
            <Icon name="dodge" />
          </Dial>
          <span class="touch-caption">Dodge</span>
        </TouchButton>
      )}
      {drift !== undefined && (
        <TouchButton name="Drift" at={at('dodge')} onDrag={(e) => fingers.touchHeld(e, 'dodge')}>
          <Dial charge={drift}>
            <Icon name="drift" />
          </Dial>
          <span class="touch-caption">Drift</span>
        </TouchButton>
      )}
    </>
  );
}

function ThrowButton({ fingers, controls, at }: ArcProps): JSX.Element | null {
  const { throwable, throws, vehicle, unit } = controls.kit.value;
  // With nothing left to throw, the button goes on showing what was last there.
  const thrown = useRef(throwPicture(controls.catalog));
  thrown.current = throwable?.look ?? thrown.current;
  // A driver seldom has anything to throw, and in some modes never.
  if ((vehicle || unit) && !throwable) return null;
  return (
    <TouchButton
      name="Throw"
      at={at('throw')}
      idle={!throwable}
      onDrag={(event) => fingers.touchThrow(event)}
    >
      <WeaponIcon weapon={thrown.current} />
      {throws > 0 && <span class="touch-count">{throws}</span>}
    </TouchButton>
  );
}

/** Buttons that are there only while they can do something. Each has a place of its own. */
function PassingButtons({ fingers, tap, controls, at }: ArcProps): JSX.Element {
  const { scoped, view } = controls;
  const kit = controls.kit.value;
  return (
    <>
      {kit.canReload && (
        <TouchButton name="Reload" at={at('reload')} onTap={tap('reload')}>
          <Icon name="reload" />
        </TouchButton>
      )}
      {kit.canRepair && (
        <TouchButton name="Repair" at={at('reload')} onDrag={(e) => fingers.touchHeld(e, 'reload')}>
          <Icon name="spanner" />
          <span class="touch-caption">Hold to repair</span>
        </TouchButton>
      )}
      {hasSights(kit, view) && (
        <TouchButton name="Sights" at={at('sights')} pressed={scoped} onTap={tap('sights')}>
          <Icon name="scope" />
        </TouchButton>
      )}
      {kit.prompt && (
        <TouchButton
          name={kit.prompt}
          at={at('use')}
          onTap={tap('use')}
          onDrag={(event) => fingers.touchHeld(event, 'use')}
        >
          <Icon name="touch" />
        </TouchButton>
      )}
    </>
  );
}

interface StickViewProps {
  name: StickName;
  thumb: ReadonlySignal<Thumb | null>;
  children?: ComponentChildren;
}

function StickView({ name, thumb, children }: StickViewProps): JSX.Element {
  const held = thumb.value;
  const style = held
    ? { left: `${held.x}px`, top: `${held.y}px`, '--x': held.stick.x, '--y': held.stick.y }
    : {};
  return (
    <div class="touch-stick" data-stick={name} data-held={held !== null} style={style}>
      <div class="touch-knob">{children}</div>
    </div>
  );
}
