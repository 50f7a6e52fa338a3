import type { Request, WorkerOptions } from "miniflare";
import { fromRoot } from "../launch/paths.js";
import type { GatewayEnv } from "./gateway.worker.js";
import type { Mailbox } from "./mailbox";
import type { Manifest } from "./manifest";
import type { Variables } from "./variables";

export const SITE = "vigie";

export type Topology = {
  scriptPath: string;
  manifest: Manifest;
  variables: Variables;
  gateway: GatewayEnv | undefined;
  mailbox: Mailbox | undefined;
};

/** The workers that miniflare runs. The first one receives the requests. */
export function describeWorkers(topology: Topology): WorkerOptions[] {
  const { scriptPath, manifest, variables, gateway, mailbox } = topology;
  const { assets, ...options } = manifest.workerOptions;
  const sidecar = (name: string): WorkerOptions => ({
    ...singleModule(fromRoot(`cli/runtime/${name}.worker.js`)),
    name,
    compatibilityDate: options.compatibilityDate,
  });

  // Miniflare's asset router does not pass scheduled events on, so it cannot sit on the site.
  const front: WorkerOptions = {
    ...sidecar("front"),
    assets: { ...assets, directory: fromRoot(assets.directory) },
    serviceBindings: { SITE },
  };
  const site: WorkerOptions = {
    ...options,
    ...singleModule(scriptPath),
    name: SITE,
    bindings: { ...options.bindings, ...variables },
    serviceBindings: mailbox ? { MAILBOX: (request: Request) => mailbox.fetch(request) } : {},
    outboundService: gateway && "gateway",
    tails: ["exceptions"],
  };
  const workers = [front, site, sidecar("exceptions")];
  return gateway ? [...workers, { ...sidecar("gateway"), bindings: gateway }] : workers;
}

/** Naming the module spares miniflare from parsing the bundle in search of imports. */
function singleModule(path: string): WorkerOptions {
  return { modulesRoot: fromRoot(), modules: [{ type: "ESModule", path }] };
}
