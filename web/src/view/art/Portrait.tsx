// A soldier's head and shoulders on a brass medallion, with the team's badge on the hat.

import type { JSX } from 'preact';
import '../../ui/art.css';
import { colourOf } from './colours';
import { PAINT } from './Painted';

export type Mood = 'calm' | 'happy' | 'hurt' | 'fallen';

const EYES: Record<Mood, string> = {
  calm: 'M26.5 35v2M37.5 35v2',
  happy: 'M24 37q2.5-4 5 0M35 37q2.5-4 5 0',
  hurt: 'M24.5 34l4 2-4 2M39.5 34l-4 2 4 2',
  fallen: 'M24.5 34l4 4m0-4l-4 4M35.5 34l4 4m0-4l-4 4',
};

interface Props {
  colour: number;
  mood?: Mood;
  class?: string;
}

export function Portrait({ colour, mood = 'calm', class: extra = '' }: Props): JSX.Element {
  const { paint, text, badge } = colourOf(colour);
  const { ink, brass, cream, skin } = PAINT;
  return (
    <svg
      class={`portrait ${extra}`}
      viewBox="0 0 64 64"
      stroke={ink}
      stroke-width="2"
      aria-hidden="true"
    >
      <circle
        cx="32"
        cy="32"
        r="30.5"
        fill={mood === 'fallen' ? '#b9b3c9' : '#ffd65e'}
        stroke="none"
      />
      <path d="M13.5 56Q18 49 32 49t18.5 7a30.5 30.5 0 0 1-37 0z" fill={paint} />
      <path d="M23 51l13 11M41 51L28 62" stroke={cream} stroke-width="3" />
      <circle cx="32" cy="32" r="30.5" fill="none" stroke-width="3" />
      <circle cx="32" cy="38" r="14" fill={skin} />
      <path d="M22.5 41h.01M41.5 41h.01" stroke="#f59a8c" stroke-width="5.5" />
      <path d={EYES[mood]} fill="none" stroke-width={mood === 'calm' ? 3.2 : 2} />
      {mood !== 'calm' && <ellipse cx="32" cy="46.5" rx="2.6" ry="2" fill={ink} />}
      <path
        d="M32 42c-4-2.5-5 3-9.5.5 1.5 4.5 7 4 9.5 1.5 2.5 2.5 8 3 9.5-1.5C37 45 36 39.5 32 42z"
        fill="#5c2e14"
        stroke="none"
      />
      <path d="M16.5 8Q32 3.5 47.5 8L45 28H19z" fill={paint} />
      <path d="M21 11.5l1.3 11" stroke="#fff" opacity="0.45" />
      <path d="M18.6 24.5h26.8L45 28H19z" fill={brass} stroke-width="1.5" />
      <path d="M17 28.5h30q-15 5.5-30 0z" fill={ink} />
      <path d={badge} transform="translate(25.4 8.6) scale(.55)" fill={text} stroke-width="2.4" />
    </svg>
  );
}
