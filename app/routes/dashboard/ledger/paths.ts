const PATHS = {
  overview: "/dashboard/portfolio",
  entries: "/dashboard/portfolio-data",
  newEntry: "/dashboard/portfolio-data/entries/new",
  transfers: "/dashboard/portfolio-data/transfers",
  prices: "/dashboard/portfolio-data/prices",
  portfolios: "/dashboard/portfolio-data/portfolios",
  imports: "/dashboard/portfolio-data/import",
  risk: "/dashboard/risk",
};

export type LedgerPage = keyof typeof PATHS;

export function pathOf(page: LedgerPage, portfolio: string, query = {}): string {
  return `${PATHS[page]}?${new URLSearchParams({ portfolio, ...query })}`;
}

export function entryPath(entry: { id: string; portfolioId: string }): string {
  const query = new URLSearchParams({ portfolio: entry.portfolioId });
  return `${PATHS.entries}/entries/${encodeURIComponent(entry.id)}?${query}`;
}
