import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Upload } from "~/http/read-form.server";
import { ensureBuilt } from "../../cli/launch/build.js";

export type Handler = {
  routeId: string;
  /** With a plausible value in each parameter. */
  path: string;
  /** As the route table has it: `/dashboard/markets/:symbol`. */
  pattern: string;
  kind: "loader" | "action";
  access: string | undefined;
  /** For an action made of forms. */
  intents?: string[];
  upload?: Upload;
};

/** Every loader and action of the built site. */
export async function builtHandlers(): Promise<Handler[]> {
  await ensureBuilt();
  const file = pathToFileURL(join(import.meta.dirname, "../../build/server/routes.js"));
  const { routes } = await import(/* @vite-ignore */ file.href);

  const segments = (id?: string): string[] =>
    id ? [...segments(routes[id].parentId), routes[id].path].filter(Boolean) : [];
  return Object.keys(routes).flatMap((routeId) => {
    const pattern = `/${segments(routeId).join("/")}`;
    const path = pattern.replace(":symbol", "BTC-USDT").replace(/:\w+|\*/g, "x");
    return (["loader", "action"] as const)
      .filter((kind) => routes[routeId].module[kind])
      .map((kind) => {
        const { access, intents, upload } = routes[routeId].module[kind];
        return { routeId, path, pattern, kind, access, intents, upload };
      });
  });
}
