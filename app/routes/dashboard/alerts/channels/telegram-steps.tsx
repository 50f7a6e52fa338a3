import { ExternalLink } from "lucide-react";
import type { ReactElement } from "react";
import { CHANNEL_TEXTS } from "~/copy/alerts/messages";
import { formatDateTime } from "~/copy/format";
import type { InvitationView } from "~/services/alerts/channels/invite-telegram.server";
import { buttonClass } from "~/ui/button";
import { ActionButton } from "~/ui/forms/action-button";
import { useTimeZone } from "../../../root-data";

type Props = { hasBot: boolean; invitation: InvitationView | null };

export function TelegramSteps({ hasBot, invitation }: Props): ReactElement {
  const timeZone = useTimeZone();
  if (!hasBot) return <p className="text-muted">{CHANNEL_TEXTS.noBot}</p>;
  if (!invitation) {
    return (
      <>
        <p className="text-muted">
          Recevez vos alertes en message privé, de la part du bot du site.
        </p>
        <ActionButton name="invite-telegram">Connecter Telegram</ActionButton>
      </>
    );
  }
  const { url, botName, code, expiresAtMs } = invitation;
  return (
    <ol className="list-decimal space-y-5 pl-5 marker:text-faint">
      <li className="space-y-2">
        <p>Ouvrez la conversation avec @{botName}, puis appuyez sur « Démarrer ».</p>
        <a href={url} target="_blank" rel="noreferrer" className={buttonClass({ size: "sm" })}>
          Ouvrir Telegram
          <ExternalLink />
        </a>
        <p className="text-[0.8125rem]/5 text-muted">
          Depuis un autre appareil, envoyez-lui ce code :{" "}
          <code className="wrap-anywhere select-all font-mono text-ink">{code}</code>. Il expire le{" "}
          {formatDateTime(expiresAtMs, timeZone)}. Ne le donnez à personne.
        </p>
      </li>
      <li className="space-y-2">
        <p>Revenez ici pour terminer. Le bot ne répond pas de lui-même.</p>
        <ActionButton name="link-telegram">Terminer la connexion</ActionButton>
      </li>
    </ol>
  );
}
