import { Eye, EyeOff } from "lucide-react";
import { type ReactElement, useState } from "react";
import { classNames } from "../class-names";
import { useHydrated } from "../use-hydrated";
import { Input, type InputProps } from "./input";

export function PasswordInput({ className, ...native }: InputProps): ReactElement {
  const hydrated = useHydrated();
  const [shown, setShown] = useState(false);
  const Icon = shown ? EyeOff : Eye;
  return (
    <span className={classNames("relative block", className)}>
      <Input
        autoCapitalize="none"
        spellCheck={false}
        {...native}
        type={shown ? "text" : "password"}
        className="pr-11"
      />
      {hydrated && (
        <button
          type="button"
          aria-controls={native.id}
          onClick={() => setShown(!shown)}
          className="absolute top-1 right-1 grid size-8 place-items-center rounded-md text-faint hover:text-ink"
        >
          <Icon className="size-4" />
          <span className="sr-only">{shown ? "Masquer" : "Afficher"} le mot de passe</span>
        </button>
      )}
    </span>
  );
}
