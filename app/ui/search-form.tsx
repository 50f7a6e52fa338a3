import { Form } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { Button } from "./button";
import { Input } from "./controls/input";
import { HiddenFields } from "./forms/form";

interface SearchFormProps {
  label: string;
  search: string;
  /** Parameters that a search keeps, such as the current tab. */
  hidden?: Record<string, string>;
  /** Further filters. */
  children?: ReactNode;
}

export function SearchForm({
  label,
  search,
  hidden = {},
  children,
}: SearchFormProps): ReactElement {
  return (
    <Form role="search" className="flex max-w-full gap-2 max-sm:flex-wrap">
      <HiddenFields values={hidden} />
      <div className="w-full sm:w-56">
        <Input
          key={search}
          type="search"
          name="search"
          aria-label={label}
          placeholder={label}
          defaultValue={search}
        />
      </div>
      {children && <div className="min-w-0 sm:w-48">{children}</div>}
      <Button variant="secondary">Rechercher</Button>
    </Form>
  );
}
