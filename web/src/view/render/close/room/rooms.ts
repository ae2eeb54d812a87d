// The room, or the open air, that each theme's table stands in.

import * as has from './furnishings';
import type { Room } from './panorama';

const LAMP = [has.orb('#ffd890', 44), 33] as const;

function playroom(wall: Room['wall'], haze: string, curtains: string, night = true): Room {
  return {
    wall,
    floor: '#3c2c50',
    haze,
    depth: '38',
    furnishings: [
      [has.stripes, 0],
      [has.casement(night, curtains), 150, 318],
      [has.bookcase, 58, 222],
      [has.door, 112],
      [has.painting, 26, 268],
      [has.wallClock, 297],
      [has.bear, 276],
    ],
    lights: night ? [[has.fairyLights, 0], LAMP] : [LAMP],
  };
}

const PLAYROOM = playroom(['#a86f68', '#6c4c78', '#3a3160'], '#94708c', '#c8544c');

const KITCHEN: Room = {
  wall: ['#f0d8b0', '#e8c8a0', '#c8a890'],
  floor: '#785050',
  haze: '#ecd0b4',
  depth: '30',
  furnishings: [
    [has.tiles, 0],
    [has.cupboards, 0, 190],
    [has.casement(false, '#e87060'), 70, 290],
    [has.pans, 140],
    [has.wallClock, 262],
  ],
  lights: [LAMP],
};

const BATHROOM: Room = {
  wall: ['#8cccdc', '#a0d0e4', '#b8c8e8'],
  floor: '#4878a8',
  haze: '#c4e0f0',
  depth: '40',
  furnishings: [
    [has.tiles, 0],
    [has.tap, 10, 200],
    [has.mirror, 58, 244],
    [has.towels, 96, 280],
    [has.casement(false, '#b890e0'), 138],
    [has.door, 328],
  ],
  lights: [LAMP],
};

const SHED: Room = {
  wall: ['#8a6a58', '#5c4c58', '#3a3048'],
  floor: '#382c40',
  haze: '#9c7c70',
  depth: '30',
  furnishings: [
    [has.stripes, 0],
    [has.pegboard, 0, 140, 240],
    [has.casement(false, '#4c8878'), 70],
    [has.door, 208],
    [has.bookcase, 312],
  ],
  lights: [LAMP],
};

function garden(wall: Room['wall'], haze: string, cloud: string, lights: Room['lights']): Room {
  return {
    wall,
    floor: '#4c7c48',
    haze,
    depth: '40',
    furnishings: [
      [has.clouds(cloud), 0],
      [has.woods('#2f7850', '#54a058'), 70, 215, 320],
      [has.house, 150],
      [has.pickets('#f0e4d0'), 0],
      [has.sunflowers, 24, 128, 285],
    ],
    lights,
  };
}

const WINTER: Room = {
  wall: ['#7888c8', '#303c80', '#1c2050'],
  floor: '#8898c8',
  haze: '#7c8cc4',
  depth: '28',
  furnishings: [
    [has.house, 100, 280],
    [has.firs, 10, 152, 205, 330],
  ],
  lights: [
    [has.stars, 0],
    [has.orb('#a9c4ff', 34), 33],
  ],
};

const OPEN_SEA: Room = {
  wall: ['#e8f8f8', '#88c8f0', '#4890e0'],
  floor: '#2c88c0',
  haze: '#c8e4f0',
  depth: '40',
  furnishings: [[has.clouds('#ffffffe0'), 0]],
  lights: [LAMP],
};

const NIGHT_SKY: Room = {
  wall: ['#5850a0', '#282860', '#141438'],
  floor: '#282858',
  haze: '#585898',
  depth: '20',
  furnishings: [],
  lights: [
    [has.stars, 0],
    [has.orb('#e0e8ff', 40), 33],
  ],
};

const LOFT: Room = {
  wall: ['#a08068', '#685060', '#342c48'],
  floor: '#382c40',
  haze: '#b09488',
  depth: '30',
  furnishings: [
    [has.casement(true, '#8c7898'), 60, 240],
    [has.rafters, 0],
    [has.painting, 20, 170],
    [has.bear, 140, 320],
  ],
  lights: [LAMP],
};

const FIRESIDE: Room = {
  wall: ['#c88868', '#805058', '#3c2c48'],
  floor: '#48303c',
  haze: '#c08c78',
  depth: '28',
  furnishings: [
    [has.stripes, 0],
    [has.fireplace, 235],
    [has.bookcase, 10, 170],
    [has.casement(true, '#3c7860'), 70],
    [has.wallClock, 330],
  ],
  lights: [[has.fairyLights, 0], LAMP],
};

const ROOMS = new Map(
  Object.entries({
    desk: playroom(['#7c9890', '#3c6470', '#2c3858'], '#788c98', '#e0a040'),
    chess: playroom(['#98605c', '#683848', '#38243c'], '#8c6468', '#3c7860'),
    dollhouse: playroom(['#f0b8b8', '#d898b0', '#9878b0'], '#e4b8c4', '#78b8c0', false),
    railway: playroom(['#90a8c8', '#5c74a8', '#3c4078'], '#98a4c4', '#d8604c'),
    kitchen: KITCHEN,
    bath: BATHROOM,
    workbench: SHED,
    sand: garden(['#d8f0f8', '#70b8f0', '#4088e0'], '#d8e8e8', '#ffffffe0', [LAMP]),
    cloth: garden(['#ffd8a0', '#e898a0', '#7870b8'], '#f4c8b0', '#ffe8d8c0', [LAMP]),
    garden: garden(['#8898b0', '#505c88', '#343860'], '#74849c', '#383c60c0', []),
    snow: WINTER,
    matchbox: playroom(['#c88860', '#884848', '#40283c'], '#a87868', '#486898'),
    bricks: playroom(['#f8e0a0', '#a8d0c8', '#7898c8'], '#d0dcc8', '#f08830', false),
    castle: playroom(['#9890a8', '#605c84', '#343054'], '#8c84a0', '#a83c50'),
    hedge: garden(['#f8f0c8', '#98c8e8', '#6090d8'], '#dce8d0', '#ffffffd0', [LAMP]),
    shore: OPEN_SEA,
    gantry: NIGHT_SKY,
    attic: LOFT,
    allotment: garden(['#f8f0c8', '#a0d0e8', '#68a0e0'], '#e0e8c8', '#ffffffe0', [LAMP]),
    hearth: FIRESIDE,
    rockpool: OPEN_SEA,
    toytown: playroom(['#c8e0f0', '#98b8e0', '#7880c0'], '#d0d8e8', '#f0c040', false),
    baize: playroom(['#788868', '#3c5450', '#24283c'], '#68806c', '#983c48'),
    rink: WINTER,
    carpet: playroom(['#b0a8d8', '#7870b0', '#484080'], '#b0a8d0', '#f08830', false),
    breakfast: KITCHEN,
  }),
);

export function roomOf(theme: string): Room {
  return ROOMS.get(theme) ?? PLAYROOM;
}
