import { useLoaderData } from "@remix-run/react";
import { Download } from "lucide-react";
import type { ReactElement } from "react";
import { ERASURE } from "~/copy/account-control";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { deleteOwnAccount } from "~/services/member-data/erase.server";
import { buttonClass } from "~/ui/button";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { CheckboxField } from "~/ui/forms/choice-fields";
import { Form } from "~/ui/forms/form";
import { ProofFields } from "~/ui/forms/proof-fields";
import { Submit } from "~/ui/forms/submit";
import { pageMeta } from "~/ui/page-meta";
import { TextLink } from "~/ui/text-link";
import { SettingsHeader } from "./header";

export const meta = pageMeta({ title: "Vos données", isPrivate: true });

export const loader = loaderFor("member", ({ ctx }) => ({ asksCode: ctx.actor.hasTwoFactors }));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  async "delete-account"({ submit, cookies }) {
    await submit(deleteOwnAccount);
    cookies.delete("session");
    cookies.delete("device");
    return redirectWithToast(cookies, "/", ERASURE.done);
  },
});

export default function DataPage(): ReactElement {
  const { asksCode } = useLoaderData<typeof loader>();
  return (
    <>
      <SettingsHeader current="data" />
      <Card className="max-w-3xl">
        <CardHeader
          title="Exporter vos données"
          description="Un seul fichier JSON : profil, opérations, alertes, journal de sécurité et tout le reste, sans mot de passe ni clé. Avec ou sans abonnement."
        />
        <CardBody>
          <a
            href="/dashboard/settings/export.json"
            className={buttonClass({ variant: "secondary" })}
          >
            <Download />
            Télécharger mes données
          </a>
        </CardBody>
      </Card>
      <Card className="max-w-3xl border-danger/40">
        <CardHeader
          title="Supprimer votre compte"
          description="C'est immédiat et définitif. Exportez d'abord vos données."
        />
        <CardBody className="space-y-5">
          <p className="text-muted text-sm/6">
            Vos portefeuilles, vos opérations, vos alertes, vos clés et votre adresse sont effacés.
            Un abonnement en cours prend fin aussitôt. La{" "}
            <TextLink to="/legal#privacy">politique de confidentialité</TextLink> dit le peu qui
            reste, et pourquoi.
          </p>
          <Form name="delete-account" className="grid gap-4 sm:grid-cols-2">
            <ProofFields asksCode={asksCode} />
            <CheckboxField
              name="is_sure"
              label="Je comprends que rien ne pourra être récupéré"
              className="col-span-full"
            />
            <Submit
              variant="danger"
              pendingLabel="Suppression..."
              className="col-span-full justify-self-start"
            >
              Supprimer mon compte
            </Submit>
          </Form>
        </CardBody>
      </Card>
    </>
  );
}
