// Tells Safari what kind of sound the game makes. Other browsers have no audio session.

declare global {
  interface Navigator {
    readonly audioSession?: { type: 'auto' | 'ambient' | 'playback' };
  }
}

/**
 * Left alone, iOS takes Web Audio for "ambient", which the silent switch mutes. "Playback" is heard
 * but stops other apps' sound, so a game that is muted gives it up.
 */
export function setAudioSession(audible: boolean): void {
  if (navigator.audioSession) navigator.audioSession.type = audible ? 'playback' : 'ambient';
}
