import { redirect } from "@remix-run/cloudflare";
import { loaderFor } from "~/http/loader.server";

export const loader = loaderFor("member", () => redirect("/dashboard"));
