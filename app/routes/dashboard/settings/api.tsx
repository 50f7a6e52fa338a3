import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { API_KEYS, SCOPE_NAMES } from "~/copy/members";
import { API_SCOPES } from "~/domain/accounts/api-scopes";
import { API_GUIDE_PATH } from "~/domain/public-pages";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { createApiKey } from "~/services/api-keys/create.server";
import { listApiKeys } from "~/services/api-keys/list.server";
import { revokeApiKey } from "~/services/api-keys/revoke.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { SelectField } from "~/ui/forms/choice-fields";
import { Field } from "~/ui/forms/fields";
import { Form, useFormResult } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { pageMeta } from "~/ui/page-meta";
import { TextLink } from "~/ui/text-link";
import { SettingsHeader } from "./header";
import { KeyTable } from "./key-table";
import { NewKey } from "./new-key";

export const meta = pageMeta({ title: "Clés d'API", isPrivate: true });

export const loader = loaderFor("member", async ({ ctx }) => ({
  keys: await listApiKeys(ctx, {}),
  origin: ctx.config.appUrl,
}));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  "create-api-key": async ({ submit }) => ({ payload: (await submit(createApiKey)).key }),
  "revoke-api-key": (args) => backWithToast(args, args.submit(revokeApiKey), API_KEYS.revoked),
});

export default function ApiKeysPage(): ReactElement {
  const { keys, origin } = useLoaderData<typeof loader>();
  const newKey = useFormResult<string>("create-api-key")?.payload;
  return (
    <>
      <SettingsHeader current="api" />
      {newKey && <NewKey apiKey={newKey} origin={origin} />}
      <Card className="max-w-3xl">
        <CardHeader
          title="Créer une clé"
          description="Pour interroger et piloter votre compte depuis vos propres programmes."
        />
        <CardBody>
          <Form name="create-api-key" className="grid gap-4 sm:grid-cols-2">
            <Field name="key_name" label="Nom de la clé" autoComplete="off" required />
            <SelectField
              name="scope"
              label="Droits"
              options={API_SCOPES.map((value) => ({ value, label: SCOPE_NAMES[value] }))}
            />
            <Submit className="col-span-full justify-self-start">Créer la clé</Submit>
          </Form>
          <p className="mt-4 text-muted text-sm">
            Appels, quotas et exemples :{" "}
            <TextLink to={API_GUIDE_PATH}>documentation de l'API</TextLink>.
          </p>
        </CardBody>
      </Card>
      <Card className="max-w-3xl">
        <CardHeader title="Vos clés" />
        <KeyTable keys={keys} />
      </Card>
    </>
  );
}
