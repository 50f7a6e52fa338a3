import type { ServeOptions } from "../launch/settings.js";
import { announce } from "../runtime/announce";
import { startInstance } from "../runtime/instance";
import { Lifetime } from "../runtime/lifetime";

export async function run(options: ServeOptions): Promise<void> {
  const lifetime = new Lifetime();
  const { warnings } = await startInstance(options, options.port, lifetime);
  lifetime.stopOnSignal();
  announce(options, warnings);
}
