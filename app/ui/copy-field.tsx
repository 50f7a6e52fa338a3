import { Copy } from "lucide-react";
import { type ReactElement, type ReactNode, useId } from "react";
import { Button } from "./button";
import { FieldFrame } from "./controls/field-frame";
import { Input } from "./controls/input";
import { useToast } from "./toast";
import { useHydrated } from "./use-hydrated";

export type CopyFieldProps = { label: string; value: string; hint?: ReactNode; name?: string };

export function CopyField({ label, value, hint, name }: CopyFieldProps): ReactElement {
  const id = useId();
  const hydrated = useHydrated();
  const showToast = useToast();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      showToast({ tone: "success", title: "Copié dans le presse-papiers" });
    } catch {
      document.getElementById(id)?.focus();
      showToast({
        tone: "error",
        title: "Le navigateur a refusé la copie",
        description: "Le texte est sélectionné : copiez-le vous-même.",
      });
    }
  }

  return (
    <FieldFrame htmlFor={id} label={label} hint={hint}>
      <div className="flex gap-2">
        <Input
          id={id}
          name={name}
          value={value}
          readOnly
          aria-describedby={hint ? `${id}-description` : undefined}
          onFocus={(event) => event.currentTarget.select()}
          className="truncate font-mono"
        />
        {hydrated && (
          <Button type="button" variant="secondary" onClick={copy}>
            <Copy />
            Copier<span className="sr-only"> : {label}</span>
          </Button>
        )}
      </div>
    </FieldFrame>
  );
}
