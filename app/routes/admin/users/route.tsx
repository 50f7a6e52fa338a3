import { useLoaderData } from "@remix-run/react";
import { UserSearch } from "lucide-react";
import type { ReactElement } from "react";
import { ADMIN } from "~/copy/admin";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { assignRole, removeRole } from "~/services/users/change-roles.server";
import { grantPlan } from "~/services/users/grant-plan.server";
import { listUsers, type UserFilter } from "~/services/users/list.server";
import { Card } from "~/ui/card";
import { Select } from "~/ui/controls/select";
import { EmptyState } from "~/ui/empty-state";
import { PageHeader } from "~/ui/page-header";
import { PageLinks } from "~/ui/page-links";
import { pageMeta } from "~/ui/page-meta";
import { SearchForm } from "~/ui/search-form";
import { UserRow } from "./user-row";

const FILTER_NAMES: Record<UserFilter, string> = {
  all: "Tous",
  staff: "Équipe",
  suspended: "Suspendus",
  unconfirmed: "Non confirmés",
};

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
  const { items, search, show, ...paging } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        title="Utilisateurs"
        description="Attribuez un rôle en un clic. Ouvrez un compte pour le suspendre ou l'effacer."
        actions={
          <SearchForm label="Email ou nom affiché" search={search}>
            <Select key={show} name="show" aria-label="Comptes à afficher" defaultValue={show}>
              {Object.entries(FILTER_NAMES).map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </Select>
          </SearchForm>
        }
      />
      <Card>
        {items.length === 0 && (
          <EmptyState icon={UserSearch} title="Aucun compte ne correspond">
            Essayez une autre partie de l'adresse ou du nom, ou un autre filtre.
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
