import { loaderFor } from "~/http/loader.server";
import { readBrandStylesheet } from "~/services/branding/read.server";
import { brandFile } from "./brand-file.server";

export const loader = loaderFor("member", async (args) =>
  brandFile(args, await readBrandStylesheet(args.ctx, {}), "text/css; charset=utf-8"),
);
