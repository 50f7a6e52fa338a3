import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatDateTime } from "~/copy/format";
import { actionFor } from "~/http/action.server";
import { backWithToast, redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { joinCommunity, leaveCommunity, readOwnProfile } from "~/services/community/profile.server";
import { unblockMember } from "~/services/community/protect.server";
import { Card, CardBody, CardHeader } from "~/ui/card";
import { ActionButton } from "~/ui/forms/action-button";
import { Field } from "~/ui/forms/fields";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { Notice } from "~/ui/notice";
import { pageMeta } from "~/ui/page-meta";
import { useTimeZone } from "../../root-data";
import { MembersHeader } from "./header";

export const meta = pageMeta({ title: "Mon profil de membre", isPrivate: true });

export const loader = loaderFor("member", ({ ctx }) => readOwnProfile(ctx, {}));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("member", {
  async "join-community"({ submit, cookies, url }) {
    await submit(joinCommunity);
    return redirectWithToast(cookies, url.pathname, "Profil enregistré");
  },
  "leave-community": (args) =>
    backWithToast(args, args.submit(leaveCommunity), "Votre profil n'est plus visible"),
  unblock: (args) => backWithToast(args, args.submit(unblockMember), "Membre débloqué"),
});

export default function OwnProfilePage(): ReactElement {
  const { profile, blocked, isSuspended } = useLoaderData<typeof loader>();
  const until = formatDateTime(profile?.suspendedUntilMs ?? null, useTimeZone());
  return (
    <>
      <MembersHeader current="me" />
      {isSuspended && (
        <Notice tone="warning" title={`Participation suspendue jusqu'au ${until}`}>
          Vous pouvez lire, mais pas publier. Pour contester, écrivez au support.
        </Notice>
      )}
      <Card className="max-w-3xl">
        <CardHeader
          title={profile?.isListed ? "Votre profil" : "Rejoindre l'annuaire"}
          description="Les membres voient votre pseudonyme, votre présentation et vos idées. Jamais votre nom, votre adresse ni vos avoirs."
        />
        <CardBody>
          <Form name="join-community">
            <Field
              name="pseudonym"
              label="Pseudonyme"
              autoComplete="off"
              defaultValue={profile?.pseudonym}
              required
            />
            <Field
              name="bio"
              label="Présentation (facultative)"
              autoComplete="off"
              defaultValue={profile?.bio}
            />
            <p className="text-muted text-sm/6">
              Les règles : pas de promesse de gain, de publicité, d'insulte ni de donnée
              personnelle. Dites-le si vous détenez l'actif dont vous parlez.
            </p>
            <Submit>{profile?.isListed ? "Enregistrer" : "Rejoindre"}</Submit>
          </Form>
        </CardBody>
      </Card>
      {blocked.length > 0 && <Blocked members={blocked} />}
      {profile?.isListed && (
        <Card className="max-w-3xl">
          <CardHeader
            title="Quitter l'annuaire"
            description="Votre profil et vos messages disparaissent. Si vous revenez, votre bilan revient avec vous."
            actions={<ActionButton name="leave-community">Quitter</ActionButton>}
          />
        </Card>
      )}
    </>
  );
}

function Blocked({ members }: { members: { handle: string; pseudonym: string }[] }): ReactElement {
  return (
    <Card className="max-w-3xl">
      <CardHeader title="Membres bloqués" description="Vous ne vous voyez plus l'un l'autre." />
      <ul className="divide-y">
        {members.map(({ handle, pseudonym }) => (
          <li key={handle} className="flex items-center justify-between px-4 py-3 text-sm sm:px-5">
            {pseudonym}
            <ActionButton name="unblock" fields={{ handle }} aria-label={`Débloquer ${pseudonym}`}>
              Débloquer
            </ActionButton>
          </li>
        ))}
      </ul>
    </Card>
  );
}
