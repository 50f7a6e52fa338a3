import { rule } from "./rule";
import {
  closesAtExtreme,
  hasLongShadows,
  hasShavenFoot,
  hasShavenHead,
  hasShortShadows,
  isDoji,
  isLong,
  isShort,
  opensAtExtreme,
} from "./vocabulary";

export const ONE_CANDLE = {
  CDLBELTHOLD: rule(1, (a) => isLong(a) && opensAtExtreme(a) && a.colour),
  CDLCLOSINGMARUBOZU: rule(1, (a) => isLong(a) && closesAtExtreme(a) && a.colour),
  CDLMARUBOZU: rule(1, (a) => isLong(a) && hasShavenHead(a) && hasShavenFoot(a) && a.colour),
  CDLLONGLINE: rule(1, (a) => isLong(a) && hasShortShadows(a) && a.colour),
  CDLSHORTLINE: rule(1, (a) => isShort(a) && hasShortShadows(a) && a.colour),
  CDLSPINNINGTOP: rule(1, (a) => isShort(a) && hasLongShadows(a) && a.colour),
  CDLHIGHWAVE: rule(1, (a) => isShort(a) && hasLongShadows(a, 2) && a.colour),

  CDLDOJI: rule(1, (a) => isDoji(a) && 1),
  CDLDRAGONFLYDOJI: rule(1, (a) => isDoji(a) && hasShavenHead(a) && a.lowerShadow > a.tiny && 1),
  CDLGRAVESTONEDOJI: rule(1, (a) => isDoji(a) && hasShavenFoot(a) && a.upperShadow > a.tiny && 1),
  CDLTAKURI: rule(1, (a) => isDoji(a) && hasShavenHead(a) && a.lowerShadow > 2 * a.body && 1),
  CDLLONGLEGGEDDOJI: rule(
    1,
    (a) => isDoji(a) && Math.max(a.upperShadow, a.lowerShadow) > a.body && 1,
  ),
  CDLRICKSHAWMAN: rule(1, (a) => {
    const middle = a.low + (a.high - a.low) / 2;
    const isCentred = a.bottom <= middle + a.near && a.top >= middle - a.near;
    return isDoji(a) && hasLongShadows(a) && isCentred && 1;
  }),
};
