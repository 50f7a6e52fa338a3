import { type Bar, DISTANCE_CANDLES } from "./bar";
import { rule } from "./rule";
import {
  bodyGap,
  hasShavenFoot,
  hasShavenHead,
  isBlack,
  isBodyInside,
  isDoji,
  isLong,
  isNotLong,
  isShort,
  isWithin,
  opensAtExtreme,
} from "./vocabulary";

/** Where two bodies share an end, as they often do on a market that never closes. */
const SHARED_END = 0.8;

const isHammer = (bar: Bar): boolean =>
  isShort(bar) && bar.lowerShadow > bar.body && hasShavenHead(bar);

const isInvertedHammer = (bar: Bar): boolean =>
  isShort(bar) && bar.upperShadow > bar.body && hasShavenFoot(bar);

function nesting(inner: Bar, outer: Bar): number {
  if (isBodyInside(inner, outer)) return 1;
  return inner.top <= outer.top && inner.bottom >= outer.bottom ? SHARED_END : 0;
}

export const TWO_CANDLES = {
  CDLHAMMER: rule(2, (a, b) => isHammer(b) && b.bottom <= a.low + a.near && 1),
  CDLHANGINGMAN: rule(2, (a, b) => isHammer(b) && b.bottom >= a.high - a.near && -1),
  CDLINVERTEDHAMMER: rule(2, (a, b) => isInvertedHammer(b) && bodyGap(a, b) === -1 && 1),
  CDLSHOOTINGSTAR: rule(2, (a, b) => isInvertedHammer(b) && bodyGap(a, b) === 1 && -1),

  CDLENGULFING: rule(
    2,
    (a, b) => a.colour !== b.colour && b.body > a.body && b.colour * nesting(a, b),
    1,
  ),
  CDLHARAMI: rule(2, (a, b) => isLong(a) && isNotLong(b) && -a.colour * nesting(b, a)),
  CDLHARAMICROSS: rule(2, (a, b) => isLong(a) && isDoji(b) && -a.colour * nesting(b, a)),
  CDLDOJISTAR: rule(2, (a, b) => isLong(a) && isDoji(b) && bodyGap(a, b) === a.colour && -a.colour),

  CDLMATCHINGLOW: rule(
    2,
    (a, b) => isBlack(a) && isBlack(b) && isWithin(b.close, a.equal, a.close) && 1,
    DISTANCE_CANDLES,
  ),
  CDLSEPARATINGLINES: rule(2, (a, b) => {
    const partWays = a.colour !== b.colour && isWithin(b.open, a.equal, a.open);
    return partWays && isLong(b) && opensAtExtreme(b) && b.colour;
  }),
};
