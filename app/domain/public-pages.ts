/** Pages that read the same for every visitor: listed in the sitemap, served from the edge cache. */
export const PUBLIC_PAGES: readonly string[] = [
  "/",
  "/features",
  "/pricing",
  "/performance",
  "/about",
  "/faq",
  "/contact",
  "/legal",
  "/onboarding",
];
