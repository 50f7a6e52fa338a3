import { createHash } from "node:crypto";

const LOCKED_DOWN = "default-src 'none'; frame-ancestors 'none'";

const ALWAYS = {
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
  // Emailed links hold tokens. `no-referrer` would go too far: it blanks the Origin of our forms.
  "Referrer-Policy": "same-origin",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
};

export function addSecurityHeaders(headers: Headers, url: URL): void {
  for (const [name, value] of Object.entries(ALWAYS)) headers.set(name, value);
  if (!headers.has("Content-Security-Policy")) headers.set("Content-Security-Policy", LOCKED_DOWN);
  if (!headers.has("Cache-Control")) headers.set("Cache-Control", "private, no-store");
  if (url.protocol === "https:") headers.set("Strict-Transport-Security", "max-age=31536000");
}

/**
 * A nonce is no secret on a cached page, so the policy lists hashes. The nonce only marks, while
 * rendering, which inline scripts are ours: hashing them all would bless an injected one too.
 */
export function sealScripts(rendered: string, nonce: string): { html: string; policy: string } {
  const mark = ` nonce="${nonce}"`;
  const hashes = Array.from(rendered.matchAll(/<script([^>]*)>([\s\S]*?)<\/script>/g))
    .filter(([, attributes]) => attributes?.includes(mark))
    .map(([, , code = ""]) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`);
  const policy = [
    LOCKED_DOWN,
    `script-src 'self' ${hashes.join(" ")}`.trim(),
    "style-src 'self'",
    "img-src 'self' data:",
    "font-src 'self'",
    "connect-src 'self'",
    "manifest-src 'self'",
    // Browsers apply this to the redirect that answers a form, which is how Stripe's pages open.
    "form-action 'self' https://checkout.stripe.com https://billing.stripe.com",
    "base-uri 'none'",
  ];
  return { html: rendered.replaceAll(mark, ""), policy: policy.join("; ") };
}
