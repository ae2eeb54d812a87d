// How to install the game by hand, in browsers that give the page no prompt to show.

import { safariIn } from '../browser/apple';

export interface InstallGuide {
  steps: string[];
  note?: string;
}

const LINKS = 'Links will still open in the browser. Paste them into the installed game.';

export function installGuide(userAgent: string, touchPoints: number): InstallGuide {
  const safari = safariIn(userAgent, touchPoints);
  if (safari === 'iOS') {
    return {
      steps: [
        'Tap Share in the browser’s toolbar or menu.',
        'Choose Add to Home Screen, then Add.',
      ],
      note: LINKS,
    };
  }
  if (userAgent.includes('Android')) {
    return { steps: ['Open the browser’s menu.', 'Choose Install, or Add to Home screen.'] };
  }
  if (userAgent.includes('Firefox')) {
    return {
      steps: ['Bookmark this page.', 'Open the bookmark to play, with or without a network.'],
      note: 'For a window and an icon of its own, open this page in Chrome, Edge or Safari.',
    };
  }
  if (safari === 'Mac') {
    return {
      steps: ['Open Safari’s File menu.', 'Choose Add to Dock.'],
      note: 'Add to Dock needs macOS 14 or later. Without it, export your progress now and then.',
    };
  }
  return {
    steps: [
      'Press the install icon in the address bar, or open the browser’s menu.',
      'Choose Install.',
    ],
    note: 'Private windows cannot install apps.',
  };
}
