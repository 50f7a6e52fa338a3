import { redirect } from "@remix-run/cloudflare";
import type { ReactElement } from "react";
import { TWO_FACTORS } from "~/copy/account-control";
import { actionFor } from "~/http/action.server";
import { rememberAdmission } from "~/http/admission.server";
import { redirectWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { answerChallenge, isChallengeOpen } from "~/services/two-factor/challenge.server";
import { Form } from "~/ui/forms/form";
import { CodeField } from "~/ui/forms/proof-fields";
import { Submit } from "~/ui/forms/submit";
import { pageMeta } from "~/ui/page-meta";
import { AuthFrame } from "~/ui/shell/auth-frame";
import { TextLink } from "~/ui/text-link";

export const meta = pageMeta({ title: "Double authentification", isPrivate: true });

export const loader = loaderFor("anyone", async ({ ctx, cookies }) => {
  if (ctx.actor.kind === "member") throw redirect("/dashboard");
  if (await isChallengeOpen.fromText(ctx, { challenge: cookies.get("challenge") })) return null;
  throw redirectWithToast(cookies, "/auth", { tone: "error", title: TWO_FACTORS.challengeExpired });
});

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("anyone", {
  async "second-factor"({ submit, cookies }) {
    rememberAdmission(
      cookies,
      await submit(answerChallenge, { challenge: cookies.get("challenge") }),
    );
    return redirect("/dashboard");
  },
});

export default function SecondFactorPage(): ReactElement {
  return (
    <AuthFrame
      title="Encore une étape"
      intro="Ce compte est protégé par la double authentification."
      footer={
        <>
          Téléphone et codes de secours perdus ? <TextLink to="/contact">Écrivez-nous</TextLink>
          <br />
          <TextLink to="/auth">Revenir à la connexion</TextLink>
        </>
      }
    >
      <Form name="second-factor">
        <CodeField />
        <Submit pendingLabel="Vérification..." className="w-full">
          Se connecter
        </Submit>
      </Form>
    </AuthFrame>
  );
}
