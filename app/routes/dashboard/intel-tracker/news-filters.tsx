import { Form } from "@remix-run/react";
import type { ReactElement } from "react";
import type { Tracker } from "~/services/intel/read-tracker.server";
import type { NewsFilter } from "~/services/intel/select-news.server";
import { Button } from "~/ui/button";
import { Select } from "~/ui/controls/select";
import { Tabs } from "~/ui/tabs";

const VIEWS: { only: NewsFilter["only"]; label: string }[] = [
  { only: undefined, label: "Tout" },
  { only: "watched", label: "Favoris" },
  { only: "high-impact", label: "Impact fort" },
];

export function newsAddress({ asset, only, page = 1 }: Partial<NewsFilter>): string {
  const query = new URLSearchParams({
    ...(asset && { asset }),
    ...(only && { only }),
    ...(page > 1 && { page: String(page) }),
  });
  return `/dashboard/intel-tracker?${query}#actualites`;
}

export function NewsFilters({ filter, assets }: Tracker): ReactElement {
  const tabs = VIEWS.map(({ only, label }) => ({
    to: newsAddress({ asset: filter.asset, only }),
    label,
    current: only === filter.only,
  }));
  const choices = new Set(filter.asset ? [...assets, filter.asset] : assets);
  return (
    <div className="flex flex-wrap items-center justify-between gap-3 px-4 py-3 sm:px-5">
      <Tabs label="Actualités affichées" tabs={tabs} className="max-sm:w-full" />
      <Form action={newsAddress({})} data-form="filter-news" className="flex gap-2 max-sm:w-full">
        {filter.only && <input type="hidden" name="only" value={filter.only} />}
        <Select
          key={filter.asset}
          name="asset"
          aria-label="Actif"
          defaultValue={filter.asset}
          className="min-w-0 flex-1"
        >
          <option value="">Tous les actifs</option>
          {[...choices].map((asset) => (
            <option key={asset} value={asset}>
              {asset}
            </option>
          ))}
        </Select>
        <Button variant="secondary">Filtrer</Button>
      </Form>
    </div>
  );
}
