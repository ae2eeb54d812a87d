// The parts of the HUD that only a driver needs, loaded with the first vehicle.

export { Hull } from './Hull';
export { Sight } from './Sight';
export { States } from './States';
