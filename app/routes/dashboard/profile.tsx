import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { ROLE_NAMES } from "~/copy/accounts";
import { MEMBERS } from "~/copy/members";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { readProfile } from "~/services/profile/read.server";
import { updateProfile } from "~/services/profile/update.server";
import { Badge } from "~/ui/badge";
import { ButtonLink } from "~/ui/button";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";

export const meta = pageMeta({ title: "Profil", isPrivate: true });

export const loader = loaderFor("member", async ({ ctx }) => ({
  ...(await readProfile(ctx, {})),
  email: ctx.actor.email,
  roles: ctx.actor.roles,
}));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  async profile({ submit, cookies }) {
    await submit(updateProfile);
    return redirectWithToast(cookies, "/dashboard/profile", MEMBERS.profileSaved);
  },
});

export default function ProfilePage(): ReactElement {
  const { firstName, lastName, displayName, email, roles } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Profil"
        description="Votre identité sur Vigie, et l'accès à votre compte."
      />
      <Card className="max-w-3xl">
        <CardHeader title="Identité" />
        <CardBody>
          <Form name="profile" feedback="toast" className="grid gap-4 sm:grid-cols-2">
            <Field
              name="first_name"
              label="Prénom"
              autoComplete="given-name"
              defaultValue={firstName}
            />
            <Field
              name="last_name"
              label="Nom"
              autoComplete="family-name"
              defaultValue={lastName}
            />
            <Field
              name="display_name"
              label="Nom affiché"
              autoComplete="nickname"
              defaultValue={displayName}
            />
            <Submit className="col-span-full justify-self-start">Enregistrer</Submit>
          </Form>
        </CardBody>
      </Card>
      <Card className="max-w-3xl">
        <CardHeader title="Compte" />
        <CardBody className="flex flex-wrap items-center gap-x-2 gap-y-4 text-sm">
          <span className="min-w-0">{email}</span>
          {roles.map((role) => (
            <Badge key={role}>{ROLE_NAMES[role]}</Badge>
          ))}
          <ButtonLink to="/reset-password" variant="secondary" className="sm:ml-auto">
            Changer de mot de passe
          </ButtonLink>
        </CardBody>
      </Card>
    </>
  );
}
