import type { ReactElement } from "react";
import type { Enrolment } from "~/services/two-factor/read.server";
import { buttonClass } from "~/ui/button";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { CopyField } from "~/ui/copy-field";
import { Form } from "~/ui/forms/form";
import { CodeField, CurrentPasswordField } from "~/ui/forms/proof-fields";
import { Submit } from "~/ui/forms/submit";

export function EnrolmentCard({ secret, uri, qrCode: { size, path } }: Enrolment): ReactElement {
  return (
    <>
      <Card>
        <CardHeader title="1. Ajoutez le compte à votre application" />
        <CardBody className="grid items-center gap-6 sm:grid-cols-[auto_1fr]">
          {/* Black on white in both themes: some cameras read nothing else. */}
          <svg
            role="img"
            aria-label="QR code à scanner"
            viewBox={`0 0 ${size} ${size}`}
            shapeRendering="crispEdges"
            className="size-52 justify-self-center rounded-lg"
          >
            <rect width={size} height={size} fill="#fff" />
            <path d={path} fill="#000" />
          </svg>
          <div className="min-w-0 space-y-4">
            <CopyField
              name="secret"
              label="Clé de configuration"
              hint="À saisir si vous ne pouvez pas scanner le QR code."
              value={secret}
            />
            <a href={uri} className={buttonClass({ variant: "secondary", size: "sm" })}>
              Ouvrir l'application de cet appareil
            </a>
          </div>
        </CardBody>
      </Card>
      <Card>
        <CardHeader
          title="2. Saisissez un premier code"
          description="Vos autres sessions seront fermées."
        />
        <CardBody>
          <Form name="enable-two-factor" className="grid gap-4 sm:grid-cols-2">
            <CodeField hint="Les 6 chiffres qu'affiche l'application." />
            <CurrentPasswordField label="Votre mot de passe" />
            <Submit className="col-span-full justify-self-start">Activer</Submit>
          </Form>
        </CardBody>
      </Card>
    </>
  );
}
