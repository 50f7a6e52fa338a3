import type { Bar, Sign } from "./bar";

export const isWhite = (bar: Bar): boolean => bar.colour === 1;
export const isBlack = (bar: Bar): boolean => bar.colour === -1;

export const isLong = (bar: Bar): boolean => bar.body > bar.usualBody;
export const isShort = (bar: Bar): boolean => bar.body < bar.usualBody;
export const isNotLong = (bar: Bar): boolean => bar.body <= bar.usualBody;
export const isDoji = (bar: Bar): boolean => bar.body <= bar.tiny;

export const hasShavenHead = (bar: Bar): boolean => bar.upperShadow < bar.tiny;
export const hasShavenFoot = (bar: Bar): boolean => bar.lowerShadow < bar.tiny;

export const opensAtExtreme = (bar: Bar): boolean =>
  isWhite(bar) ? hasShavenFoot(bar) : hasShavenHead(bar);
export const closesAtExtreme = (bar: Bar): boolean =>
  isWhite(bar) ? hasShavenHead(bar) : hasShavenFoot(bar);

export const hasShortShadows = (bar: Bar): boolean =>
  Math.max(bar.upperShadow, bar.lowerShadow) < bar.usualShadow;

/** Both shadows are longer than this many bodies. */
export const hasLongShadows = (bar: Bar, bodies = 1): boolean =>
  Math.min(bar.upperShadow, bar.lowerShadow) > bodies * bar.body;

/** `price` is strictly past `level`, going this way. */
export const isBeyond = (price: number, level: number, way: Sign): boolean =>
  way * price > way * level;

export const isWithin = (value: number, tolerance: number, of: number): boolean =>
  value >= of - tolerance && value <= of + tolerance;

export const isInBody = (price: number, bar: Bar): boolean => price > bar.bottom && price < bar.top;

export const isBodyInside = (inner: Bar, outer: Bar): boolean =>
  inner.top < outer.top && inner.bottom > outer.bottom;

export const isRangeInside = (inner: Bar, outer: Bar): boolean =>
  inner.high < outer.high && inner.low > outer.low;

/** The way that the later body jumps clear of the earlier one; 0 if they touch. */
export function bodyGap(earlier: Bar, later: Bar): Sign | 0 {
  if (later.bottom > earlier.top) return 1;
  return later.top < earlier.bottom ? -1 : 0;
}

/** Three candles of this colour, each closing past the one before. */
export const isMarch = (a: Bar, b: Bar, c: Bar, way: Sign): boolean =>
  a.colour === way &&
  b.colour === way &&
  c.colour === way &&
  isBeyond(b.close, a.close, way) &&
  isBeyond(c.close, b.close, way);
