import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { ROLE_NAMES } from "~/copy/accounts";
import { ADMIN } from "~/copy/admin";
import { actionFor } from "~/http/action.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { updateSecuritySettings } from "~/services/settings/update.server";
import { listStaff } from "~/services/users/list-staff.server";
import { Badge } from "~/ui/badge";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { CheckboxField } from "~/ui/forms/choice-fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { pageMeta } from "~/ui/page-meta";
import { SettingRow } from "~/ui/setting-row";
import { AccountLink } from "./account-link";
import { SecurityHeader } from "./header";

export const meta = pageMeta({ title: "Sécurité de l'équipe", isPrivate: true });

export const loader = loaderFor("admin", async ({ ctx }) => ({
  ...ctx.settings.security,
  staff: await listStaff(ctx, {}),
}));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  async "security-settings"({ submit, cookies }) {
    await submit(updateSecuritySettings);
    return redirectWithToast(cookies, "/admin/security/staff", ADMIN.settingsSaved);
  },
});

export default function StaffPage(): ReactElement {
  const { staffNeedsTwoFactors, staff } = useLoaderData<typeof loader>();
  return (
    <>
      <SecurityHeader current="staff" />
      <Card className="max-w-3xl">
        <CardHeader title="Double authentification" />
        <CardBody>
          <Form name="security-settings">
            <CheckboxField
              name="staff_needs_two_factors"
              label="L'exiger des administrateurs et des modérateurs"
              hint="Sans elle, ils se connectent toujours, mais en simples membres, jusqu'à ce qu'ils l'activent."
              defaultChecked={staffNeedsTwoFactors}
            />
            <Submit>Enregistrer</Submit>
          </Form>
        </CardBody>
        <ul className="divide-y border-t">
          {staff.map(({ id, email, roles, hasTwoFactors }) => (
            <SettingRow
              key={id}
              title={<AccountLink id={id} email={email} />}
              description={roles.map((role) => ROLE_NAMES[role]).join(" · ")}
            >
              <Badge tone={hasTwoFactors ? "success" : "warning"}>
                {hasTwoFactors ? "Activée" : "Désactivée"}
              </Badge>
            </SettingRow>
          ))}
        </ul>
      </Card>
    </>
  );
}
