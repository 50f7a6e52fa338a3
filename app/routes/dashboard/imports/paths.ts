export const IMPORT_PATH = "/dashboard/portfolio-data/import";
export const EXPORT_PATH = "/dashboard/portfolio-data/export.csv";

export function importPathOf(portfolioId: string): string {
  return `${IMPORT_PATH}?portfolio=${encodeURIComponent(portfolioId)}`;
}

export function draftPath(draftId: string): string {
  return `${IMPORT_PATH}/${encodeURIComponent(draftId)}`;
}
