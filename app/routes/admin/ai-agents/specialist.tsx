import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { ADMIN } from "~/copy/admin";
import { SPECIALIST_TEXT } from "~/copy/agent/specialists";
import { MODEL, SPECIALIST_ADMIN } from "~/copy/agent-model/messages";
import { actionFor } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { updateSpecialist } from "~/services/specialists/change-settings.server";
import {
  readSpecialist,
  restoreInstructions,
  saveInstructions,
} from "~/services/specialists/instructions.server";
import { testConnection } from "~/services/specialists/test-connection.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { CheckboxField } from "~/ui/forms/choice-fields";
import { Field, TextareaField } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { TestForm } from "./connection-card";
import { VersionsCard } from "./versions-card";

export const meta = pageMeta({ title: "Spécialiste", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, params }) => readSpecialist.fromText(ctx, params));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  async specialist({ submit, params, cookies, url }) {
    await submit(updateSpecialist, params);
    return redirectWithToast(cookies, url.pathname, ADMIN.settingsSaved);
  },
  async instructions({ submit, params, cookies, url }) {
    await submit(saveInstructions, params);
    return redirectWithToast(cookies, url.pathname, MODEL.instructionsSaved);
  },
  "restore-instructions": (args) =>
    backWithToast(args, args.submit(restoreInstructions, args.params), SPECIALIST_ADMIN.restored),
  "test-model": async ({ submit }) => ({ notice: await submit(testConnection) }),
});

export default function SpecialistPage(): ReactElement {
  const { specialist, isOn, model, defaultModel, current, earlier } =
    useLoaderData<typeof loader>();
  const { name, field } = SPECIALIST_TEXT[specialist];
  return (
    <div key={specialist} className="max-w-3xl space-y-6">
      <PageHeader
        title={name}
        description={field}
        back={{ to: "/admin/ai-agents", label: "Agents IA" }}
      />
      <Card>
        <CardHeader
          title="Réglages"
          description="Désactivé, il n'est plus proposé, et les outils qu'il est seul à tenir se ferment, même à l'analyste intégré."
        />
        <CardBody className="space-y-4">
          <Form name="specialist" feedback="toast">
            <CheckboxField name="is_on" label="Actif" defaultChecked={isOn} />
            <Field
              name="model"
              label="Modèle"
              autoComplete="off"
              defaultValue={model}
              hint={defaultModel ? `Laissez vide pour ${defaultModel}.` : MODEL.notConfigured}
            />
            <Submit variant="secondary">Enregistrer les réglages</Submit>
          </Form>
          {defaultModel && <TestForm specialist={specialist} />}
        </CardBody>
      </Card>
      <Card>
        <CardHeader
          title="Instructions"
          description="Seul un modèle de langage les lit. Elles ne peuvent lever ni le contrôle des chiffres, ni l'accord du membre."
        />
        <CardBody>
          <Form
            key={current.version}
            name="instructions"
            hidden={{ based_on: String(current.version) }}
          >
            <TextareaField
              name="text"
              label={current.version === 0 ? "Version d'origine" : `Version ${current.version}`}
              rows={8}
              defaultValue={current.text}
            />
            <Submit>Enregistrer la version {current.version + 1}</Submit>
          </Form>
        </CardBody>
      </Card>
      {earlier.length > 0 && <VersionsCard versions={earlier} currentVersion={current.version} />}
    </div>
  );
}
