import { redirect } from "@remix-run/cloudflare";
import { loaderFor } from "~/http/loader.server";

export const loader = loaderFor("admin", () => redirect("/admin/dashboard"));

export const action = loader;
