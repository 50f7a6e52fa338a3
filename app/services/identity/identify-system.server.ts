import type { Context, Runtime } from "../context.server";
import { selectSettings, toSettings } from "../settings/read.server";

/** The context of jobs and operator commands. */
export async function identifySystem(runtime: Runtime): Promise<Context> {
  const settings = toSettings(await selectSettings(runtime.db));
  return { ...runtime, actor: { kind: "system" }, settings };
}
