import type { Bar, Sign } from "./bar";
import { rule } from "./rule";
import { bodyGap, isBeyond, isBodyInside, isDoji, isLong, isNotLong } from "./vocabulary";

/** How far into the first body a star's third candle must close. */
const PENETRATION = 0.3;

/** A long candle, a jump further on, then a long candle back this way. */
function isStar(a: Bar, b: Bar, c: Bar, way: Sign): boolean {
  const overshoots = a.colour === -way && isLong(a) && bodyGap(a, b) === -way;
  const level = a.close + way * a.body * PENETRATION;
  return overshoots && c.colour === way && isLong(c) && isBeyond(c.close, level, way);
}

/** Three candles, of which the last turns back. */
export const REVERSALS = {
  CDLMORNINGSTAR: rule(3, (a, b, c) => isNotLong(b) && isStar(a, b, c, 1) && 1),
  CDLEVENINGSTAR: rule(3, (a, b, c) => isNotLong(b) && isStar(a, b, c, -1) && -1),
  CDLMORNINGDOJISTAR: rule(3, (a, b, c) => isDoji(b) && isStar(a, b, c, 1) && 1),
  CDLEVENINGDOJISTAR: rule(3, (a, b, c) => isDoji(b) && isStar(a, b, c, -1) && -1),

  CDLTRISTAR: rule(3, (a, b, c) => {
    const gap = bodyGap(a, b);
    const comesBack = gap === 1 ? c.top < b.top : c.bottom > b.bottom;
    return Math.max(a.body, b.body, c.body) <= a.tiny && comesBack && -gap;
  }),

  CDL3INSIDE: rule(3, (a, b, c) => {
    const isHarami = isLong(a) && isNotLong(b) && isBodyInside(b, a);
    return isHarami && c.colour !== a.colour && isBeyond(c.close, a.open, c.colour) && c.colour;
  }),
  CDL3OUTSIDE: rule(
    3,
    (a, b, c) => {
      const engulfs = a.colour !== b.colour && isBodyInside(a, b);
      return engulfs && isBeyond(c.close, b.close, b.colour) && b.colour;
    },
    1,
  ),
};
