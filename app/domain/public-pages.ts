export const API_GUIDE_PATH = "/docs/api";

/** Pages that read the same for every visitor: listed in the sitemap, served from the edge cache. */
export const PUBLIC_PAGES: readonly string[] = [
  "/",
  "/features",
  "/pricing",
  "/performance",
  API_GUIDE_PATH,
  "/about",
  "/faq",
  "/contact",
  "/legal",
  "/onboarding",
];
