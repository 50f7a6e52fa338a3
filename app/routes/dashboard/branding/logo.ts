import { loaderFor } from "~/http/loader.server";
import { readLogo } from "~/services/branding/read.server";
import { brandFile } from "./brand-file.server";

export const loader = loaderFor("member", async (args) => {
  const { format, bytes } = await readLogo(args.ctx, {});
  return brandFile(args, bytes, `image/${format}`);
});
