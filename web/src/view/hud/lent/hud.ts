// The parts of the HUD that only the driver of a unit needs, loaded as one is first taken.

export { Advice, UnitHints } from './Advice';
export { Face, Gauges } from './Gauges';
