// The page's one source of sound, at the player's volumes.

import { settings } from '../game/settings/settings';
import { createAudio } from './audio/audio';

export const sound = createAudio(() => settings.value.volumes);
