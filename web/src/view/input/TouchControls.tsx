// The sticks and buttons that a touch screen shows during a match.

import type { ReadonlySignal } from '@preact/signals';
import type { Catalog } from '@tinfront/sim-worker';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Action } from '../../game/settings/bindings';
import { requiredView } from '../../game/settings/view';
import type { View } from '../../game/settings/views';
import { Icon } from '../../ui/Icon';
import { WeaponIcon } from '../art/WeaponIcon';
import type { MatchControls } from './controls';
import { device } from './device';
import { hasSights, type Kit, throwPicture } from './kit';
import type { Thumb } from './thumb';
import { Fingers, type StickName, type TouchLayout, TRAVEL } from './touch';
import './TouchControls.css';

interface TouchControlsProps extends Omit<TouchLayout, 'view'> {
  controls: MatchControls;
  /** Whether there are people to talk to, which adds the chat and callout buttons. */
  talk?: boolean;
}

/** Render it on every device: it stays out of sight until the screen is touched. */
export function TouchControls(props: TouchControlsProps): JSX.Element | null {
  const { controls, size, leftHanded, talk = false } = props;
  const { enabled, inputState, surface, view } = controls;
  const fingers = useMemo(
    () => new Fingers(inputState, controls.kit, { size, leftHanded, view }),
    [controls, size, leftHanded, view],
  );
  useLayoutEffect(() => (enabled ? fingers.listen(surface) : undefined), [fingers, enabled]);
  if (device.value !== 'touch' || !enabled) return null;

  const tap = (action: Action) => (): void => inputState.tap('Button', action, performance.now());
  return (
    <div class="touch" data-scores={fingers.scores.value} style={{ '--travel': TRAVEL }}>
      <MenuButtons fingers={fingers} tap={tap} talk={talk} view={view} />
      <StickView name="move" thumb={fingers.thumbs.move} />
      {view === 'top' ? (
        <StickView name="aim" thumb={fingers.thumbs.aim}>
          <Icon name="crosshair" />
        </StickView>
      ) : (
        <TouchButton name="Fire" class="is-trigger" onDrag={(e) => fingers.touchTrigger(e)}>
          <Icon name="crosshair" />
        </TouchButton>
      )}
      <WeaponButtons
        catalog={controls.catalog}
        fingers={fingers}
        tap={tap}
        kit={controls.kit.value}
      />
      <PassingButtons tap={tap} controls={controls} />
      <StickView name="drag" thumb={fingers.thumbs.drag} />
    </div>
  );
}

interface ButtonsProps {
  fingers: Fingers;
  /** Gives a handler that presses and releases an action. */
  tap(action: Action): () => void;
}

function MenuButtons(props: ButtonsProps & { talk: boolean; view: View }): JSX.Element {
  const { fingers, tap, talk, view } = props;
  return (
    <div class="touch-menu">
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

function WeaponButtons(props: ButtonsProps & { kit: Kit; catalog: Catalog }): JSX.Element {
  const { fingers, tap, kit, catalog } = props;
  // With nothing left to throw, the button goes on showing what was last there.
  const thrown = useRef(throwPicture(catalog));
  thrown.current = kit.throwable?.look ?? thrown.current;
  return (
    <div class="touch-actions">
      <TouchButton name="Reload" idle={!kit.canReload} onTap={tap('reload')}>
        <Icon name="reload" />
      </TouchButton>
      <TouchButton name="Throw" idle={!kit.throwable} onDrag={(e) => fingers.touchThrow(e)}>
        <WeaponIcon weapon={thrown.current} />
        {kit.throws > 0 && <span class="touch-count">{kit.throws}</span>}
      </TouchButton>
      <TouchButton name="Next weapon" idle={!kit.canSwap} onTap={tap('nextWeapon')}>
        <Icon name="swap" />
      </TouchButton>
    </div>
  );
}

/** Buttons that are there only while they can do something. Each has a place of its own. */
function PassingButtons(
  props: Pick<ButtonsProps, 'tap'> & { controls: MatchControls },
): JSX.Element {
  const { tap, controls } = props;
  const { scoped, view } = controls;
  const kit = controls.kit.value;
  return (
    <div class="touch-actions is-outer">
      {hasSights(kit, view) && (
        <TouchButton name="Sights" class="is-scope" pressed={scoped} onTap={tap('sights')}>
          <Icon name="scope" />
        </TouchButton>
      )}
      {kit.prompt && (
        <TouchButton name={kit.prompt} class="is-use" onTap={tap('use')}>
          <Icon name="touch" />
        </TouchButton>
      )}
    </div>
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

interface TouchButtonProps {
  name: string;
  class?: string;
  /** For a toggle, whether it is on. */
  pressed?: boolean;
  /** Whether it has nothing to do just now. It keeps its place, so that the thumb can learn it. */
  idle?: boolean;
  onTap?(): void;
  onDrag?(event: PointerEvent): void;
  children: ComponentChildren;
}

/** Acts as the finger lands: no click comes while another finger is on a stick. */
function TouchButton(props: TouchButtonProps): JSX.Element {
  const { name, class: extra = '', pressed, idle = false, onTap, onDrag, children } = props;
  return (
    <button
      type="button"
      class={`touch-button ${extra}`}
      aria-label={name}
      aria-pressed={pressed}
      aria-disabled={idle}
      onPointerDown={(event) => {
        if (idle) return;
        onTap?.();
        onDrag?.(event);
      }}
      // Refusing the touch stops a late click from landing on whatever the button has opened.
      onTouchEnd={(event) => event.cancelable && event.preventDefault()}
      // A screen reader clicks with no finger.
      onClick={(event) => event.detail === 0 && onTap?.()}
    >
      {children}
    </button>
  );
}
