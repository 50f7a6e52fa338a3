import { redirect } from "@remix-run/cloudflare";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactElement } from "react";
import { ACCOUNTS } from "~/copy/accounts";
import { describeChoices } from "~/copy/onboarding";
import { COOKIE_DAYS } from "~/domain/cookie-lifetimes";
import { TRIAL } from "~/domain/plans";
import { actionFor } from "~/http/action.server";
import { rememberAdmission } from "~/http/admission.server";
import { loaderFor } from "~/http/loader.server";
import { readReferral } from "~/http/referral.server";
import { signIn } from "~/services/accounts/sign-in.server";
import { signUp } from "~/services/accounts/sign-up.server";
import { offersDemo } from "~/services/demo/open.server";
import { choicesSchema } from "~/services/onboarding/choices.server";
import { useFormResult } from "~/ui/forms/form";
import { pageMeta } from "~/ui/page-meta";
import { AuthFrame } from "~/ui/shell/auth-frame";
import { Tabs } from "~/ui/tabs";
import { DemoButton } from "../demo-button";
import { CheckYourMail } from "./check-your-mail";
import { SignInForm } from "./sign-in-form";
import { SignUpForm } from "./sign-up-form";

export const meta = pageMeta({
  title: "Connexion et inscription",
  description: "Connectez-vous à Vigie, ou ouvrez un compte d'essai sans carte bancaire.",
});

export const loader = loaderFor("anyone", ({ ctx, cookies, url }) => {
  if (ctx.actor.kind === "member") throw redirect("/dashboard");
  const choices = choicesSchema.safeParse(cookies.getJson("onboarding")).data;
  return {
    ...ctx.settings.accounts,
    hasDemo: offersDemo(ctx),
    referralCode: readReferral(cookies, url)?.code ?? "",
    choices: choices && describeChoices(choices),
  };
});

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("anyone", {
  async "sign-in"({ submit, cookies }) {
    const outcome = await submit(signIn, { deviceToken: cookies.get("device") });
    if ("challenge" in outcome) {
      cookies.set("challenge", outcome.challenge);
      return redirect("/auth/two-factor");
    }
    rememberAdmission(cookies, outcome);
    return redirect("/dashboard");
  },
  async "sign-up"({ submit, cookies }) {
    const { email, browserToken } = await submit(signUp, {
      knownBrowser: cookies.get("sign_up"),
      choices: cookies.getJson("onboarding"),
    });
    cookies.set("sign_up", browserToken, COOKIE_DAYS.signUp);
    return { notice: { tone: "success", title: ACCOUNTS.signedUp }, payload: email };
  },
});

export default function AuthPage(): ReactElement {
  const offer = useLoaderData<typeof loader>();
  const [parameters] = useSearchParams();
  const signUpResult = useFormResult<string>("sign-up");
  const signInResult = useFormResult("sign-in");
  if (signUpResult?.payload) return <CheckYourMail email={signUpResult.payload} />;

  const isSignUp = !signInResult && (!!signUpResult || parameters.get("tab") === "inscription");
  const tabs = [
    { label: "Connexion", to: tabAddress(parameters, null), current: !isSignUp },
    { label: "Inscription", to: tabAddress(parameters, "inscription"), current: isSignUp },
  ];
  return (
    <AuthFrame
      title={isSignUp ? "Ouvrez votre compte" : "Bon retour parmi nous"}
      intro={
        isSignUp
          ? `${TRIAL.days} jours d'essai gratuit, sans carte bancaire.`
          : "Retrouvez vos marchés et vos analyses."
      }
    >
      <Tabs label="Connexion ou inscription" tabs={tabs} className="w-full" />
      {isSignUp ? <SignUpForm {...offer} /> : <SignInForm />}
      {offer.hasDemo && <DemoButton>Explorer un compte de démonstration</DemoButton>}
    </AuthFrame>
  );
}

/** Keeps the other parameters: a referral code may live only in the address. */
function tabAddress(current: URLSearchParams, tab: string | null): string {
  const parameters = new URLSearchParams(current);
  if (tab) parameters.set("tab", tab);
  else parameters.delete("tab");
  return `/auth?${parameters}`;
}
