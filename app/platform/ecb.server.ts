import { SECOND_MS } from "~/domain/durations";
import type { EuroRate } from "~/domain/history/read-rates";
import type { Config } from "./config";
import { download, OutboundError } from "./outbound.server";

const FILES = { recent: "eurofxref-hist-90d.xml", all: "eurofxref-hist.xml" };
const LIMITS = { maxBytes: 20_000_000, timeoutMs: 20 * SECOND_MS };

/**
 * Dollars per euro, one rate a working day. The whole history is megabytes of one repeated
 * element, too many to parse into objects within an isolate's memory: it is scanned instead.
 */
export async function getEuroRates(config: Config, reach: keyof typeof FILES): Promise<EuroRate[]> {
  const url = `https://www.ecb.europa.eu/stats/eurofxref/${FILES[reach]}`;
  const { bytes } = await download(config, url, LIMITS);
  const days = new TextDecoder().decode(bytes).split(/<Cube\s+time=["']/);
  const rates = days.slice(1).flatMap(readDay);
  if (rates.length === 0) throw new OutboundError("malformed", "No dollar rate in the file");
  return rates;
}

function readDay(text: string): EuroRate[] {
  const dayMs = Date.parse(text.slice(0, 10));
  const dollar = /<Cube[^<>]*currency=["']USD["'][^<>]*>/.exec(text)?.[0] ?? "";
  const usdPerEur = Number(/rate=["']([\d.]+)["']/.exec(dollar)?.[1]);
  return dayMs > 0 && usdPerEur > 0 ? [{ dayMs, usdPerEur }] : [];
}
