import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ensureBuilt } from "../../cli/launch/build.js";

export type Handler = {
  routeId: string;
  /** With a plausible value in each parameter. */
  path: string;
  kind: "loader" | "action";
  access: string | undefined;
};

/** Every loader and action of the built site. */
export async function builtHandlers(): Promise<Handler[]> {
  await ensureBuilt();
  const file = pathToFileURL(join(import.meta.dirname, "../../build/server/routes.js"));
  const { routes } = await import(/* @vite-ignore */ file.href);

  const segments = (id?: string): string[] =>
    id ? [...segments(routes[id].parentId), routes[id].path].filter(Boolean) : [];
  return Object.keys(routes).flatMap((routeId) => {
    const path = `/${segments(routeId).join("/")}`
      .replace(":symbol", "BTC-USDT")
      .replace(/:\w+|\*/g, "x");
    return (["loader", "action"] as const)
      .filter((kind) => routes[routeId].module[kind])
      .map((kind) => ({ routeId, path, kind, access: routes[routeId].module[kind].access }));
  });
}
