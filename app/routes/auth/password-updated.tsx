import { useNavigate } from "@remix-run/react";
import { type ReactElement, useEffect } from "react";
import { ACCOUNTS } from "~/copy/accounts";
import { loaderFor } from "~/http/loader.server";
import { ButtonLink } from "~/ui/button";
import { Notice } from "~/ui/notice";
import { pageMeta } from "~/ui/page-meta";
import { AuthFrame } from "~/ui/shell/auth-frame";

const PAUSE_SECONDS = 2;

export const meta = pageMeta({ title: "Mot de passe mis à jour", isPrivate: true });

export const loader = loaderFor("member", () => null);

export default function PasswordUpdatedPage(): ReactElement {
  const navigate = useNavigate();
  useEffect(() => {
    const timer = setTimeout(() => navigate("/dashboard", { replace: true }), PAUSE_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [navigate]);

  return (
    <AuthFrame title="C'est fait">
      <noscript>
        <meta httpEquiv="refresh" content={`${PAUSE_SECONDS};url=/dashboard`} />
      </noscript>
      <Notice tone="success" title={ACCOUNTS.passwordUpdated} />
      <ButtonLink to="/dashboard" className="w-full">
        Aller au tableau de bord
      </ButtonLink>
    </AuthFrame>
  );
}
