import { Star } from "lucide-react";
import type { ReactElement } from "react";
import { ActionButton } from "~/ui/forms/action-button";

export function WatchButton({
  base,
  isWatched,
}: {
  base: string;
  isWatched: boolean;
}): ReactElement {
  const label = isWatched ? `Retirer ${base} des favoris` : `Ajouter ${base} aux favoris`;
  return (
    <ActionButton
      name={isWatched ? "unwatch-asset" : "watch-asset"}
      fields={{ asset: base }}
      variant="ghost"
      size="icon"
      aria-label={label}
      title={label}
    >
      <Star className={isWatched ? "fill-accent text-accent" : "text-faint"} />
    </ActionButton>
  );
}
