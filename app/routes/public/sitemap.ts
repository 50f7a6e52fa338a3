import { PUBLIC_PAGES } from "~/domain/public-pages";
import { loaderFor } from "~/http/loader.server";

export const loader = loaderFor("anyone", ({ ctx }) => {
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...PUBLIC_PAGES.map((path) => `<url><loc>${new URL(path, ctx.config.appUrl)}</loc></url>`),
    "</urlset>",
  ];
  return new Response(`${lines.join("\n")}\n`, {
    headers: { "Content-Type": "application/xml; charset=utf-8" },
  });
});
