import { type Bar, DISTANCE_CANDLES } from "./bar";
import { rule } from "./rule";
import { bodyGap, isBeyond, isInBody, isLong, isShort, isWhite, isWithin } from "./vocabulary";

/** The second candle jumps its own way; the third opens in its body and heads back. */
const jumpsThenTurns = (a: Bar, b: Bar, c: Bar): boolean =>
  bodyGap(a, b) === b.colour && c.colour !== b.colour && isInBody(c.open, b);

const restsWithin = (bar: Bar, first: Bar): boolean =>
  bar.colour !== first.colour && isShort(bar) && bar.bottom < first.high && bar.top > first.low;

/** A move, then a pause that fails to undo it. */
export const CONTINUATIONS = {
  CDLGAPSIDESIDEWHITE: rule(
    3,
    (a, b, c) => {
      const areTwins = isWithin(c.body, b.near, b.body) && isWithin(c.open, b.equal, b.open);
      const gap = bodyGap(a, b);
      return isWhite(b) && isWhite(c) && areTwins && bodyGap(a, c) === gap && gap;
    },
    DISTANCE_CANDLES,
  ),
  CDLTASUKIGAP: rule(
    3,
    (a, b, c) => {
      const closesInGap = isBeyond(b.open, c.close, b.colour) && bodyGap(a, c) === b.colour;
      const areAlike = Math.abs(b.body - c.body) < b.near;
      return jumpsThenTurns(a, b, c) && closesInGap && areAlike && b.colour;
    },
    DISTANCE_CANDLES,
  ),
  CDLXSIDEGAP3METHODS: rule(
    3,
    (a, b, c) =>
      a.colour === b.colour && jumpsThenTurns(a, b, c) && isInBody(c.close, a) && a.colour,
    0,
  ),
  CDLRISEFALL3METHODS: rule(5, (a, b, c, d, e) => {
    const way = a.colour;
    if (!isLong(a) || !isLong(e) || e.colour !== way) return false;
    const drifts = isBeyond(b.close, c.close, way) && isBeyond(c.close, d.close, way);
    const resumes = isBeyond(e.open, d.close, way) && isBeyond(e.close, a.close, way);
    return drifts && resumes && [b, c, d].every((bar) => restsWithin(bar, a)) && way;
  }),
};
