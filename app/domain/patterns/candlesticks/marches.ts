import { type Bar, DISTANCE_CANDLES } from "./bar";
import { rule } from "./rule";
import {
  hasShavenFoot,
  hasShavenHead,
  isBeyond,
  isLong,
  isMarch,
  isShort,
  isWithin,
} from "./vocabulary";

/** Opens in the white body before it, or just above. */
const stepsUp = (a: Bar, b: Bar): boolean => b.open > a.open && b.open <= a.close + a.near;
const opensNearBody = (a: Bar, b: Bar): boolean =>
  b.open >= a.bottom - a.near && b.open <= a.top + a.near;
const isStaircase = (a: Bar, b: Bar, c: Bar): boolean =>
  isMarch(a, b, c, 1) && stepsUp(a, b) && stepsUp(b, c);

function losesSteam(a: Bar, b: Bar, c: Bar): boolean {
  const secondShrinks = b.body < a.body - a.far && c.body < b.body + b.near;
  const thirdShrinks = c.body < b.body - b.far;
  const meetsSellers = c.upperShadow > c.usualShadow || b.upperShadow > b.usualShadow;
  const fades = c.body < b.body && ((b.body < a.body && meetsSellers) || c.upperShadow > c.body);
  return secondShrinks || thirdShrinks || fades;
}

/** Patterns built on three candles that go the same way. */
export const MARCHES = {
  CDL3WHITESOLDIERS: rule(3, (a, b, c) => {
    if (!isStaircase(a, b, c)) return false;
    const keepsPace = b.body > a.body - a.far && c.body > b.body - b.far && isLong(c);
    return keepsPace && [a, b, c].every(hasShavenHead) && 1;
  }),
  CDLADVANCEBLOCK: rule(3, (a, b, c) => {
    const startsWell = isLong(a) && a.upperShadow < a.usualShadow;
    return startsWell && isStaircase(a, b, c) && losesSteam(a, b, c) && -1;
  }),
  CDLSTALLEDPATTERN: rule(3, (a, b, c) => {
    const startsWell = isLong(a) && isLong(b) && hasShavenHead(b) && stepsUp(a, b);
    const perches = isShort(c) && c.open >= b.close - c.body - b.near;
    return startsWell && perches && isMarch(a, b, c, 1) && -1;
  }),
  CDLIDENTICAL3CROWS: rule(3, (a, b, c) => {
    const follows = isWithin(b.open, a.equal, a.close) && isWithin(c.open, b.equal, b.close);
    return isMarch(a, b, c, -1) && follows && [a, b, c].every(hasShavenFoot) && -1;
  }),
  CDL3LINESTRIKE: rule(
    4,
    (a, b, c, d) => {
      const way = a.colour;
      const marches = isMarch(a, b, c, way) && opensNearBody(a, b) && opensNearBody(b, c);
      return marches && isBeyond(d.open, c.close, way) && isBeyond(a.open, d.close, way) && way;
    },
    DISTANCE_CANDLES,
  ),
};
