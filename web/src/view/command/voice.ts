// Reads alerts aloud, where the device has an English voice of its own.

import { settings } from '../../game/settings/settings';

const BRISK = 1.15;

/** A voice that is not the device's own would send the words to its maker. */
function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  const usable = voices.filter(({ localService, lang }) => localService && lang.startsWith('en'));
  return usable.find((voice) => voice.default) ?? usable[0];
}

/** Browsers list their voices only some time after they are first asked. */
export function prepareVoice(): void {
  localVoice();
}

export function speak(text: string): void {
  const { spokenAlerts, volumes } = settings.peek();
  const [voice, volume] = [localVoice(), volumes.master * volumes.interface];
  // Old news must not pile up behind what is being said.
  if (!spokenAlerts || !voice || volume === 0 || speechSynthesis.pending) return;
  const words = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(words, { voice, lang: voice.lang, volume, rate: BRISK }));
}
