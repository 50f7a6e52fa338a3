import type { ReactElement } from "react";
import { ButtonLink } from "~/ui/button";
import { Card, CardHeader } from "~/ui/card";
import { SettingRow } from "~/ui/setting-row";

export function SignInCard({ hasTwoFactors }: { hasTwoFactors: boolean }): ReactElement {
  return (
    <Card>
      <CardHeader title="Connexion" />
      <ul className="divide-y">
        <SettingRow title="Mot de passe" description="En changer ferme vos autres sessions.">
          <ButtonLink to="/reset-password" variant="secondary" size="sm">
            Changer de mot de passe
          </ButtonLink>
        </SettingRow>
        <SettingRow
          title="Double authentification"
          description={
            hasTwoFactors
              ? "Activée : un code est demandé à chaque connexion."
              : "Désactivée : votre mot de passe suffit pour entrer."
          }
        >
          <ButtonLink to="/dashboard/profile/two-factor" variant="secondary" size="sm">
            {hasTwoFactors ? "Gérer" : "Activer"}
            <span className="sr-only"> la double authentification</span>
          </ButtonLink>
        </SettingRow>
      </ul>
    </Card>
  );
}
