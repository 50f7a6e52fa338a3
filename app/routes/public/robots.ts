import { loaderFor } from "~/http/loader.server";

const PRIVATE_PATHS = ["/dashboard", "/admin", "/api/", "/dev/"];

export const loader = loaderFor("anyone", ({ ctx }) => {
  const lines = [
    "User-agent: *",
    ...PRIVATE_PATHS.map((path) => `Disallow: ${path}`),
    "",
    `Sitemap: ${ctx.config.appUrl}/sitemap.xml`,
  ];
  return new Response(`${lines.join("\n")}\n`, {
    headers: { "Content-Type": "text/plain; charset=utf-8" },
  });
});
