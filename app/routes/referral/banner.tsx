import { useLocation } from "@remix-run/react";
import type { ReactElement } from "react";
import { COOKIE_DAYS } from "~/domain/cookie-lifetimes";
import type { Referral } from "~/http/referral.server";
import { ActionButton } from "~/ui/forms/action-button";

/** Both buttons look alike: refusing must be as easy as accepting (CNIL). */
export function ReferralBanner({ code, held }: Referral): ReactElement {
  const { pathname, search } = useLocation();
  const fields = { code, return_to: pathname + search };
  return (
    <aside
      aria-label="Code de parrainage"
      className="sticky bottom-0 z-40 border-line-strong border-t bg-surface text-sm"
    >
      <div className="mx-auto flex max-w-6xl flex-wrap items-center gap-x-2 gap-y-3 px-4 py-3">
        <p className="mr-4 min-w-64 flex-1 text-muted">
          Vous arrivez avec le code de parrainage <b className="font-medium text-ink">{code}</b>.{" "}
          {held === "session"
            ? "Un cookie le retient jusqu'à la fermeture du navigateur."
            : "Il ne sera retenu dans un cookie qu'avec votre accord."}
        </p>
        <ActionButton name="keep-referral" action="/referral" fields={fields}>
          Garder {COOKIE_DAYS.keptReferral} jours
        </ActionButton>
        <ActionButton name="drop-referral" action="/referral" fields={fields}>
          Oublier maintenant
        </ActionButton>
      </div>
    </aside>
  );
}
