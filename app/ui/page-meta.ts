import type { MetaArgs, MetaDescriptor, MetaFunction } from "@remix-run/react";
import type { Brand } from "~/domain/brand";
import type { Branding } from "~/domain/branding";

export interface PageDescription {
  title: string;
  description?: string;
  /** Keeps the page out of search engines. */
  isPrivate?: boolean;
}

/** The `meta` export of a page whose title is fixed. */
export function pageMeta(page: PageDescription): MetaFunction {
  return (args) => describePage(args, page);
}

export function describePage(
  { matches, location }: Pick<MetaArgs, "location"> & { matches: { data?: unknown }[] },
  { title, description: own, isPrivate }: PageDescription,
): MetaDescriptor[] {
  const { origin, brand } = (matches[0]?.data ?? {}) as { origin?: string; brand?: Brand };
  const siteName = brand?.name ?? "Vigie";
  const description = own?.replace("Vigie", siteName) ?? brand?.description;
  // From the dashboard's layout. A browser prints the title at the top of each sheet.
  const { branding } = (matches[1]?.data ?? {}) as { branding?: Branding | null };
  const fullTitle = `${title} · ${branding?.name ?? siteName}`;
  const basics = [
    { title: fullTitle },
    { name: "description", content: description },
    ...(isPrivate ? [{ name: "robots", content: "noindex" }] : []),
  ];
  if (!origin) return basics;

  const url = origin + location.pathname.replace(/(.)\/+$/, "$1");
  const image = `${origin}/social-card.png`;
  return [
    ...basics,
    { tagName: "link", rel: "canonical", href: url },
    { property: "og:type", content: "website" },
    { property: "og:site_name", content: siteName },
    { property: "og:locale", content: "fr_FR" },
    { property: "og:title", content: fullTitle },
    { property: "og:description", content: description },
    { property: "og:url", content: url },
    { property: "og:image", content: image },
    { property: "og:image:width", content: "1200" },
    { property: "og:image:height", content: "630" },
    { property: "og:image:alt", content: "Un graphique en bougies et sa lecture calculée" },
    { name: "twitter:image", content: image },
    { name: "twitter:card", content: "summary_large_image" },
    { name: "twitter:title", content: fullTitle },
    { name: "twitter:description", content: description },
  ];
}
