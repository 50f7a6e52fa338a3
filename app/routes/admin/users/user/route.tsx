import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { ROLE_NAMES } from "~/copy/accounts";
import { ADMIN } from "~/copy/admin";
import { actionFor, type FormArgs } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import {
  endUserSessions,
  eraseUser,
  reinstateUser,
  resetTwoFactors,
  suspendUser,
} from "~/services/users/control.server";
import { withdrawPlan } from "~/services/users/grant-plan.server";
import { readUser } from "~/services/users/read.server";
import { ButtonLink } from "~/ui/button";
import { Notice } from "~/ui/notice";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { AccessCard } from "./access-card";
import { EraseCard } from "./erase-card";
import { PlanCard } from "./plan-card";

export const meta = pageMeta({ title: "Compte", isPrivate: true });

export const loader = loaderFor("admin", async ({ ctx, params }) => ({
  user: await readUser.fromText(ctx, params),
  asksCode: ctx.actor.hasTwoFactors,
}));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("admin", {
  "suspend-user": (args) => apply(args, suspendUser, ADMIN.suspended),
  "reinstate-user": (args) => apply(args, reinstateUser, ADMIN.reinstated),
  "end-user-sessions": (args) => apply(args, endUserSessions, ADMIN.sessionsEnded),
  "reset-two-factor": (args) => apply(args, resetTwoFactors, ADMIN.twoFactorsReset),
  "withdraw-plan": (args) => apply(args, withdrawPlan, ADMIN.planWithdrawn),
  async "erase-user"({ submit, params, cookies }) {
    await submit(eraseUser, params);
    return redirectWithToast(cookies, "/admin/users", ADMIN.erased);
  },
});

function apply(
  args: FormArgs<"admin">,
  service: Parameters<typeof args.submit>[0],
  success: string,
): Promise<Response> {
  return backWithToast(args, args.submit(service, args.params), success);
}

export default function UserPage(): ReactElement {
  const { user, asksCode } = useLoaderData<typeof loader>();
  const facts = [user.displayName, ...user.roles.map((role) => ROLE_NAMES[role])];
  return (
    <div className="max-w-3xl space-y-6">
      <PageHeader
        title={user.email}
        description={facts.filter(Boolean).join(" · ")}
        back={{ to: "/admin/users", label: "Utilisateurs" }}
        actions={
          <ButtonLink to={`/admin/security?search=${user.id}`} variant="secondary">
            Voir son journal
          </ButtonLink>
        }
      />
      <PlanCard {...user} />
      {user.isSelf ? (
        <Notice title="C'est votre compte">
          Ses sessions et sa suppression se gèrent dans votre espace membre.
        </Notice>
      ) : (
        <>
          <AccessCard {...user} />
          <EraseCard asksCode={asksCode} />
        </>
      )}
    </div>
  );
}
