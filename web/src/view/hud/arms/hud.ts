// The parts of the HUD for whoever fights among armies, on foot or at a unit's controls.

import './arms.css';
import './supplies.css';

export { ArmyMap } from './ArmyMap';
export { ArmyPins } from './ArmyPins';
export { Beacons } from './Beacons';
export { Affairs, Duty } from './Duty';
export { GiveBack } from './GiveBack';
export { Returns } from './Returns';
export { SoldierHints } from './SoldierHints';
export { Supplies } from './Supplies';
