import { ChevronDown } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Card, CardBody } from "~/ui/card";

type FoldedCardProps = {
  title: string;
  description: string;
  isOpen?: boolean;
  children: ReactNode;
};

export function FoldedCard({
  title,
  description,
  isOpen,
  children,
}: FoldedCardProps): ReactElement {
  return (
    <Card>
      <details open={isOpen} className="group">
        <summary className="flex cursor-pointer list-none items-center justify-between gap-4 rounded-xl px-4 py-3.5 sm:px-5">
          <span className="min-w-0">
            <span className="block font-semibold text-[0.9375rem] tracking-tight">{title}</span>
            <span className="mt-0.5 block text-muted text-sm">{description}</span>
          </span>
          <ChevronDown className="size-4 shrink-0 text-faint group-open:rotate-180" />
        </summary>
        <CardBody className="space-y-4 border-t">{children}</CardBody>
      </details>
    </Card>
  );
}
