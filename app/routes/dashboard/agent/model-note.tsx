import type { ReactElement } from "react";
import { TextLink } from "~/ui/text-link";
import { PREFERENCES_PATH } from "./paths";

export function ModelNote({ host }: { host: string | null }): ReactElement {
  return (
    <p className="text-muted text-xs">
      {host &&
        `Vos questions sont transmises à un modèle de langage, chez ${host} ; votre portefeuille, seulement avec votre accord. `}
      <TextLink to={PREFERENCES_PATH}>Réglages de l'agent</TextLink>
    </p>
  );
}
