import { Form, useLoaderData } from "@remix-run/react";
import { UserSearch } from "lucide-react";
import type { ReactElement } from "react";
import { ADMIN } from "~/copy/admin";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { assignRole, removeRole } from "~/services/users/change-roles.server";
import { grantPlan } from "~/services/users/grant-plan.server";
import { listUsers } from "~/services/users/list.server";
import { Button } from "~/ui/button";
import { Card } from "~/ui/card";
import { Input } from "~/ui/controls/input";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { UserRow } from "./user-row";

export const meta = pageMeta({ title: "Utilisateurs", isPrivate: true });

export const loader = loaderFor("admin", ({ ctx, query }) => listUsers.fromText(ctx, query));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  "assign-role": (args) => backWithToast(args, args.submit(assignRole), ADMIN.roleAssigned),
  async "remove-role"(args) {
    const { ctx, fields, url } = args;
    const removal = args.submit(removeRole);
    // An admin who steps down can no longer come back to this page.
    const isSteppingDown = fields.userId === ctx.actor.id && fields.role === "admin";
    const page = isSteppingDown ? new URL("/dashboard", url) : url;
    return backWithToast({ ...args, url: page }, removal, ADMIN.roleRemoved);
  },
  "grant-plan": (args) => backWithToast(args, args.submit(grantPlan), ADMIN.planGranted),
});

export default function UsersPage(): ReactElement {
  const { items, search, ...paging } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Utilisateurs"
        description="Attribuez ou retirez un rôle en un clic. Il reste toujours un administrateur."
        actions={
          <Form role="search" className="flex gap-2">
            <Input
              key={search}
              type="search"
              name="search"
              aria-label="Email ou nom affiché"
              placeholder="Email ou nom affiché"
              defaultValue={search}
            />
            <Button variant="secondary">Rechercher</Button>
          </Form>
        }
      />
      <Card>
        {items.length === 0 && (
          <EmptyState icon={UserSearch} title="Aucun compte ne correspond">
            Essayez une autre partie de l'adresse ou du nom.
          </EmptyState>
        )}
        <ul className="divide-y">
          {items.map((user) => (
            <UserRow key={user.id} {...user} />
          ))}
        </ul>
        <PageLinks {...paging} />
      </Card>
    </>
  );
}
