import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { EMAIL_CHANGE, SESSIONS } from "~/copy/account-control";
import { ROLE_NAMES } from "~/copy/accounts";
import { MEMBERS } from "~/copy/members";
import { actionFor } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { cancelEmailChange, requestEmailChange } from "~/services/email-change/request.server";
import { readProfile } from "~/services/profile/read.server";
import { updateProfile } from "~/services/profile/update.server";
import { endOneSession, endOtherSessions } from "~/services/sessions/end.server";
import { Badge } from "~/ui/badge";
import { PageHeader } from "~/ui/page-header";
import { pageMeta } from "~/ui/page-meta";
import { EmailCard } from "./email-card";
import { NamesCard } from "./names-card";
import { SessionsCard } from "./sessions-card";
import { SignInCard } from "./sign-in-card";

const PATH = "/dashboard/profile";

export const meta = pageMeta({ title: "Profil", isPrivate: true });

export const loader = loaderFor("member", async ({ ctx }) => {
  const { email, roles, hasTwoFactors } = ctx.actor;
  return { ...(await readProfile(ctx, {})), email, roles, hasTwoFactors, nowMs: ctx.nowMs };
});

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  async profile({ submit, cookies }) {
    await submit(updateProfile);
    return redirectWithToast(cookies, PATH, MEMBERS.profileSaved);
  },
  async "change-email"({ submit, cookies }) {
    await submit(requestEmailChange);
    return redirectWithToast(cookies, PATH, EMAIL_CHANGE.asked);
  },
  "cancel-email-change": (args) =>
    backWithToast(args, args.submit(cancelEmailChange), EMAIL_CHANGE.cancelled),
  "end-session": (args) => backWithToast(args, args.submit(endOneSession), SESSIONS.ended),
  "end-other-sessions": (args) =>
    backWithToast(args, args.submit(endOtherSessions), SESSIONS.othersEnded),
});

export default function ProfilePage(): ReactElement {
  const profile = useLoaderData<typeof loader>();
  return (
    <div className="max-w-3xl space-y-6">
      <PageHeader
        title="Profil"
        description="Votre identité, et l'accès à votre compte."
        actions={profile.roles.map((role) => <Badge key={role}>{ROLE_NAMES[role]}</Badge>)}
      />
      <NamesCard {...profile} />
      <EmailCard {...profile} />
      <SignInCard {...profile} />
      <SessionsCard {...profile} />
    </div>
  );
}
