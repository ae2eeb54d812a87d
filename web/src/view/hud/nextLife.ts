// What the choices between lives share: a pause for the fight to end, and the ability's button.

import { useSignalEffect } from '@preact/signals';
import type { ButtonHTMLAttributes } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { abilityPresses } from './abilityPresses';

/** Whoever falls in a fight is still pressing buttons for this long. */
const STILL_FIGHTING_MILLISECONDS = 600;

export function useCalm(): boolean {
  const [calm, setCalm] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCalm(true), STILL_FIGHTING_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
  return calm;
}

/** Chooses the next of some choices at each press of the ability's button. */
export function useStepping<Choice extends { id: string | number }>(
  choices: Choice[],
  current: () => Choice,
  choose: (id: Choice['id']) => void,
): void {
  const presses = useRef(abilityPresses.peek());
  useSignalEffect(() => {
    if (abilityPresses.value === presses.current) return;
    presses.current = abilityPresses.value;
    const next = choices[(choices.indexOf(current()) + 1) % choices.length];
    if (next) choose(next.id);
  });
}

/**
 * No click comes while another finger is on a stick. Nor must the button take the focus, which
 * would make Space press it.
 */
export function choosingBy(choose: () => void): ButtonHTMLAttributes<HTMLButtonElement> {
  return {
    tabIndex: -1,
    onPointerDown: choose,
    onMouseDown: (event) => event.preventDefault(),
    onClick: choose,
  };
}
