// The page's one drafting worker, started when it is first needed.

import { Drafter } from '@tinfront/sim-worker/drafting';

let drafter: Drafter | undefined;

export const askDrafter: Drafter['ask'] = (call) => {
  drafter ??= new Drafter();
  return drafter.ask(call);
};
