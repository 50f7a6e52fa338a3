import { Radar } from "lucide-react";
import type { ReactElement } from "react";
import { ButtonLink } from "../button";
import { type Placement, StatusScreen } from "./status-screen";

export function NotFoundScreen({ inShell }: Placement): ReactElement {
  return (
    <StatusScreen
      icon={Radar}
      title="Page non trouvée"
      message="Cette adresse n'existe pas, ou la page a été déplacée."
      inShell={inShell}
    >
      <ButtonLink to="/">Retour à l'accueil</ButtonLink>
    </StatusScreen>
  );
}
