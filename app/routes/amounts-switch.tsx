import { useLocation } from "@remix-run/react";
import { Eye, EyeOff } from "lucide-react";
import type { ReactElement } from "react";
import { ActionButton } from "~/ui/forms/action-button";

export function AmountsSwitch({ isHiding }: { isHiding: boolean }): ReactElement {
  const { pathname, search } = useLocation();
  const label = isHiding ? "Afficher les montants" : "Masquer les montants";
  const fields = { hides_amounts: isHiding ? "" : "on", return_to: pathname + search };
  return (
    <ActionButton
      name="amounts"
      action="/amounts"
      fields={fields}
      variant="ghost"
      size="icon"
      title={label}
      aria-label={label}
    >
      {isHiding ? <EyeOff /> : <Eye />}
    </ActionButton>
  );
}
