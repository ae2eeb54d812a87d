// What a match is played or watched through: controls, a camera and a HUD.

import type { Frame, MatchInfo, Shown } from '@tinfront/sim-worker';
import type { SimClient } from '@tinfront/sim-worker/client';
import type { FunctionComponent } from 'preact';
import type { MatchAction } from '../view/input/controls';
import type { MatchRenderer, OwnAim } from '../view/render/types';

export interface StationParts {
  client: SimClient;
  renderer: MatchRenderer;
  info: MatchInfo;
  /** The element that takes the pointer. */
  surface: HTMLElement;
  onAction(action: MatchAction, down: boolean): void;
  /** Stops the clock, unless others are playing too, until the returned function is called. */
  holdClock(): () => void;
}

export interface ViewProps {
  onMenu(): void;
  /** The screen's own way out. */
  onLeave(): void;
  leaveLabel: string;
  /** Shows someone who watches a seat's view, or with null the whole table. */
  onFollow(seat: number | null): void;
}

/** `before` is the last frame of the station that this one takes over from, if any. */
export type OpenStation = (first: Shown, before: Frame | undefined) => Station;

export interface Station {
  /** The HUD and the on-screen controls. */
  View: FunctionComponent<ViewProps>;
  /** The list of controls, for the pause menu. */
  Controls: FunctionComponent;
  /** What it adds to the pause menu. */
  PauseActions?: FunctionComponent<{ onResume(): void }>;
  /** Nothing is drawn until the chosen view has loaded, so that a match never opens in another. */
  readonly ready: boolean;
  /** Reads the controls before each draw, and gives the aim to draw. */
  poll(shown: Shown, now: number): OwnAim | null;
  /** Brings the HUD up to date after each draw. */
  update(shown: Shown, now: number): void;
  /** While disabled nothing is held, and the keys and gamepad belong to the menus. */
  setEnabled(enabled: boolean): void;
  dispose(): void;
}
