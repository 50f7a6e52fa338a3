import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactElement } from "react";
import { ActionButton } from "~/ui/forms/action-button";

type MoveButtonsProps = {
  name: string;
  title: string;
  fields: Record<string, string>;
  isFirst: boolean;
  isLast: boolean;
};

export function MoveButtons({
  name,
  title,
  fields,
  isFirst,
  isLast,
}: MoveButtonsProps): ReactElement {
  const look = { name, variant: "ghost", size: "icon" } as const;
  return (
    <div className="flex justify-end">
      <ActionButton
        {...look}
        fields={{ ...fields, direction: "up" }}
        disabled={isFirst}
        aria-label={`Monter ${title}`}
      >
        <ArrowUp />
      </ActionButton>
      <ActionButton
        {...look}
        fields={{ ...fields, direction: "down" }}
        disabled={isLast}
        aria-label={`Descendre ${title}`}
      >
        <ArrowDown />
      </ActionButton>
    </div>
  );
}
