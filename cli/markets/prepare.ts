import type { PriceKind } from "~/domain/markets/sources";
import { SIMULATED_MARKETS } from "~/domain/simulation/profiles";
import { advanceSimulation } from "~/services/markets/advance-simulation.server";
import { readPriceKind } from "~/services/markets/price-kind.server";
import { CliError } from "../launch/cli-error.js";
import type { ServeOptions } from "../launch/settings.js";
import { step } from "../launch/step.js";
import { systemContext } from "../runtime/system-context";
import type { Variables } from "../runtime/variables";
import { loadHistory } from "./load-history";

/** Loads the history, or else brings the simulated market up to now. Returns warnings. */
export async function prepareMarkets(
  options: ServeOptions,
  variables: Variables,
): Promise<string[]> {
  const ctx = await systemContext(variables);
  const wanted = options.isLive || options.historyPaths.length > 0 ? "real" : "simulated";
  const held = await readPriceKind(ctx, {});
  if (held && held !== wanted) throw otherKindError(options, held);
  if (options.historyPaths.length > 0) return loadHistory(ctx, options.historyPaths);
  if (options.isLive) return [];

  const add = SIMULATED_MARKETS.map(({ symbol }) => symbol);
  const label = `${held ? "Updating" : "Generating"} ${add.length} simulated markets`;
  await step(label, () => advanceSimulation(ctx, { add }));
  return [];
}

function otherKindError({ dataDir, settings }: ServeOptions, held: PriceKind): CliError {
  const [place, setting] = settings.DATABASE_URL
    ? ["This database", "DATABASE_URL"]
    : [dataDir, "DATA_DIR"];
  const remedy = held === "real" ? "Pass --history or --live" : "Leave out --history and --live";
  return new CliError(`${place} holds ${held} prices. ${remedy}, or choose another ${setting}.`);
}
