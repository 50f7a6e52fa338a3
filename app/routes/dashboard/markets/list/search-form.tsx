import { Form } from "@remix-run/react";
import { Search } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "~/ui/button";
import { Input } from "~/ui/controls/input";
import { HiddenFields } from "~/ui/forms/form";
import type { ListView } from "./sort-header";

export function SearchForm({ search, sort, order }: ListView): ReactElement {
  return (
    <Form
      role="search"
      action="/dashboard/markets"
      data-form="search-markets"
      className="flex gap-2"
    >
      <Input
        key={search}
        type="search"
        name="search"
        aria-label="Nom ou symbole"
        placeholder="Bitcoin, ETH…"
        defaultValue={search}
      />
      <HiddenFields values={{ sort, order }} />
      <Button variant="secondary">
        <Search />
        <span className="max-sm:sr-only">Rechercher</span>
      </Button>
    </Form>
  );
}
