import { DAY_MS } from "../durations";
import { Draws } from "./random";

/** Every walk starts here, which makes it a function of the date alone. Days count from 1970. */
export const FIRST_DAY = Date.UTC(2009, 0, 3) / DAY_MS;

/** One day of a walk, in units of its typical daily move. */
export type WalkDay = { open: number; close: number; volatility: number };

/** The drift is per day, in units of that day's volatility. */
const REGIMES = [
  { name: "quiet", drift: 0, volatility: 0.68 },
  { name: "range", drift: 0, volatility: 0.9 },
  { name: "rally", drift: 0.07, volatility: 1 },
  { name: "decline", drift: -0.06, volatility: 1.15 },
] as const;
const MEAN_REGIME_DAYS = 70;

const STRESS_PERSISTENCE = 0.9;
const STRESS_NOISE = 0.13;
const SHOCK_CHANCE = 0.015;
/** Sunday first. */
const WEEKDAY_ACTIVITY = [0.8, 1.1, 1.06, 1.08, 1.06, 1.06, 0.68];

/** The pull towards zero is negligible near it, and grows with the cube of the distance. */
const TETHER_DISTANCE = 22;
const TETHER_PULL = 0.12;

/** The days from `fromDay` up to, but not including, `toDay`. */
export function dailyWalk(key: number, fromDay: number, toDay: number): WalkDay[] {
  const days: WalkDay[] = [];
  let regime: (typeof REGIMES)[number] = REGIMES[0];
  let stress = 0;
  let level = 0;
  for (let day = FIRST_DAY; day < toDay; day++) {
    const draws = new Draws(key, day);
    if (draws.uniform() < 1 / MEAN_REGIME_DAYS) {
      regime = REGIMES[Math.floor(draws.uniform() * REGIMES.length)] ?? regime;
    }
    // A shock makes one violent day, and leaves the following ones nervous.
    const shock = draws.uniform() < SHOCK_CHANCE ? 0.5 + 0.8 * draws.uniform() : 0;
    stress = STRESS_PERSISTENCE * stress + STRESS_NOISE * draws.normal() + 0.35 * shock;
    const weekday = WEEKDAY_ACTIVITY[(day + 4) % 7] as number;
    const mood = Math.exp(stress + 0.6 * shock + 0.22 * draws.normal() - 0.2);
    const volatility = regime.volatility * weekday * mood;

    const open = level;
    const stretch = level / TETHER_DISTANCE;
    level += volatility * (regime.drift + draws.normal());
    level -= TETHER_PULL * stretch * stretch * stretch;
    if (day >= fromDay) days.push({ open, close: level, volatility });
  }
  return days;
}
