import { Link } from "@remix-run/react";
import { ArrowLeft } from "lucide-react";
import type { ReactElement, ReactNode } from "react";

export type PageHeaderProps = {
  title: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  back?: { to: string; label: string };
};

export function PageHeader({ title, description, actions, back }: PageHeaderProps): ReactElement {
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-6 gap-y-4">
      <div className="min-w-0">
        {back && (
          <Link
            to={back.to}
            className="mb-2 flex w-fit items-center gap-1.5 rounded-sm py-0.5 text-muted text-sm hover:text-ink"
          >
            <ArrowLeft className="size-4" />
            {back.label}
          </Link>
        )}
        <h1 className="font-semibold text-2xl tracking-tight">{title}</h1>
        {description && <p className="mt-1.5 max-w-2xl text-muted text-sm/6">{description}</p>}
      </div>
      {actions && <div className="flex max-w-full flex-wrap items-center gap-2">{actions}</div>}
    </div>
  );
}
