// What the settings call each of a commander's actions.

import { COLUMNS, type CommandAction, DROPS, GROUPS } from '../../game/settings/commandBindings';

function numbered<Id extends string, Place extends number>(
  id: Id,
  places: readonly Place[],
  name: string,
): Record<`${Id}${Place}`, string> {
  const entries = places.map((place) => [id + place, `${name} ${place}`]);
  return Object.fromEntries(entries);
}

export const COMMAND_ACTION_NAMES: Readonly<Record<CommandAction, string>> = {
  up: 'Camera up',
  down: 'Camera down',
  left: 'Camera left',
  right: 'Camera right',
  pan: 'Drag the camera',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  home: 'Next base',
  alert: 'Latest alert',
  select: 'Select',
  order: 'Order',
  move: 'Move without fighting',
  add: 'Add or queue',
  cancel: 'Cancel or deselect',
  nextKind: 'Next kind',
  idleWorker: 'Idle worker',
  army: 'Whole army',
  screen: 'Units on screen',
  trainMenu: 'Train menu',
  ordersMenu: 'Orders menu',
  buildMenu: 'Build menu',
  attack: 'Attack',
  stop: 'Stop',
  hold: 'Hold',
  patrol: 'Patrol',
  deploy: 'Deploy',
  cast: 'Cast',
  takeControls: 'Take the controls',
  ...numbered('research', [1, 2], 'Research'),
  ...numbered('train', COLUMNS, 'Train unit'),
  ...numbered('build', COLUMNS, 'Place building'),
  ...numbered('group', GROUPS, 'Group'),
  freeze: 'Stop time',
  slower: 'Slower',
  faster: 'Faster',
  pause: 'Menu',
  chat: 'Chat',
  ping: 'Ping or mark',
  sendTin: 'Send tin',
  sendOil: 'Send oil',
  ...numbered('drop', DROPS, 'Drop'),
  answer: 'Answer a request',
  guide: 'Guide',
};
