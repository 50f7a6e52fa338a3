import type { TimeRange } from "./slice";

/** Where the candles of a stretch of a series came from. */
export type Origin<Source extends string = string> = TimeRange & { source: Source };

/** Both lists as one, oldest first. Where they overlap, `top` wins. */
export function overlayOrigins<S extends string>(
  base: readonly Origin<S>[],
  top: readonly Origin<S>[],
): Origin<S>[] {
  const layers = [...top, ...base];
  const edges = [...new Set(layers.flatMap(({ fromMs, toMs }) => [fromMs, toMs]))];
  const origins: Origin<S>[] = [];
  for (const [index, fromMs] of edges.sort((a, b) => a - b).entries()) {
    const source = layers.find((layer) => layer.fromMs <= fromMs && fromMs < layer.toMs)?.source;
    const [last, toMs] = [origins.at(-1), edges[index + 1]];
    if (!source || toMs === undefined) continue;
    if (last?.source === source) last.toMs = toMs;
    else origins.push({ source, fromMs, toMs });
  }
  return origins;
}
