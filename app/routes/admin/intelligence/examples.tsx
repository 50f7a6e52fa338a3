import type { ReactElement } from "react";
import { RETRY_WINDOW_SECONDS, WEBHOOK_LIMITS } from "~/domain/intel/webhooks";
import type { Credentials } from "~/services/webhooks/secret.server";

const SEND_ALERT = `curl "$URL" -H 'Content-Type: text/plain' -d 'BTCUSDT franchit sa moyenne mobile'`;

const SEND_SIGNED = String.raw`BODY='{"title":"Ethereum rebondit","assets":["ETH"]}'
ID=$(openssl rand -hex 12) NOW=$(date +%s)
KEY=$(printf %s "$SECRET" | cut -c7- | openssl base64 -d -A | od -An -v -tx1 | tr -d ' \n')
SIGNATURE=$(printf %s "$ID.$NOW.$BODY" |
  openssl dgst -sha256 -mac HMAC -macopt "hexkey:$KEY" -binary | openssl base64 -A)
curl "$URL" -H 'Content-Type: application/json' -H "webhook-id: $ID" \
  -H "webhook-timestamp: $NOW" -H "webhook-signature: v1,$SIGNATURE" -d "$BODY"`;

export function CurlExample({ url, secret }: Credentials): ReactElement {
  const lines = secret ? [`SECRET='${secret}'`, SEND_SIGNED] : [SEND_ALERT];
  return <Code text={[`URL='${url}'`, ...lines].join("\n")} />;
}

export function Code({ text }: { text: string }): ReactElement {
  return (
    <pre className="wrap-anywhere whitespace-pre-wrap rounded-lg bg-raised p-3 text-muted text-xs/5">
      {text}
    </pre>
  );
}

export function Examples(): ReactElement {
  const { bytes, perMinute } = WEBHOOK_LIMITS;
  return (
    <details className="text-muted text-sm/6">
      <summary className="w-fit rounded-sm font-medium text-ink">Formats et exemples</summary>
      <div className="mt-3 space-y-3">
        <p>
          Un message JSON porte <code>title</code> (ou <code>message</code>, ou <code>ticker</code>)
          et, au choix, <code>summary</code>, <code>url</code>, <code>assets</code> et{" "}
          <code>publishedAt</code>. Limites : {bytes / 1024} Ko, {perMinute} messages par minute.
        </p>
        <p>
          Le JSON signé suit Standard Webhooks. Un renvoi sous le même <code>webhook-id</code> ne
          compte qu'une fois.
        </p>
        <CurlExample url="adresse de la source" secret="son secret" />
        <p>
          TradingView envoie du texte ou du JSON. Le même message dans les {RETRY_WINDOW_SECONDS}{" "}
          secondes est un renvoi ; plus tard, c'est une nouvelle alerte.
        </p>
        <CurlExample url="adresse de la source" secret={null} />
      </div>
    </details>
  );
}
