// What a seat can do about its team, in words: take or leave the chair, and vote.

import type { ChoiceRow, Frame } from '@tinfront/sim-worker';
import type { IconName } from '../../../ui/Icon';

export interface TeamChoice {
  verb: ChoiceRow['kind'];
  name: string;
  icon: IconName;
  detail: string;
  refusal: string;
  voted: boolean;
  /** How an open vote stands, as in `1 of 2`. Otherwise empty. */
  tally: string;
}

const WORDS: Record<ChoiceRow['kind'], Pick<TeamChoice, 'name' | 'icon' | 'detail'>> = {
  takeChair: { name: 'Take the chair', icon: 'crown', detail: 'Command the army from above.' },
  leaveChair: { name: 'Leave the chair', icon: 'person', detail: 'Fight as a soldier.' },
  oust: { name: 'Oust the commander', icon: 'exit', detail: 'Vote to give the chair to a bot.' },
  surrender: { name: 'Surrender', icon: 'flag', detail: 'Vote to give up the match.' },
};

export function teamChoices({ choices }: Frame): TeamChoice[] {
  return choices.map(({ kind, refusal, votes, needed, voted, left }) => ({
    ...WORDS[kind],
    ...(voted && { detail: 'Take back your vote.' }),
    verb: kind,
    refusal,
    voted,
    tally: left === undefined ? '' : `${votes} of ${needed}`,
  }));
}
