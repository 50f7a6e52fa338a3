const MASK = "[redacted]";

const SECRETS = [
  /(?<=\bBearer )[^\s"']+/gi,
  // The keys of Stripe, Resend, model providers and our own API.
  /\b(?:sk|rk|re|whsec|vg)[_-][\w+/=-]{6,}/g,
  // A JSON Web Token, such as Turso's.
  /\beyJ[\w.-]+/g,
  // All of an address but its origin: a token can be in the path as in the query.
  /(?<=\b(?:https?|wss?|libsql):\/\/[^\s/?]{1,255}[/?])[^\s"']+/g,
  // An email address, or the password before a host.
  /[^\s"'<>()/@]{1,128}@(?=[\w-]+\.)/g,
];

const LONG_WORD = /[\w-]{32,}/g;
/** A row's id, and the name of a column or of an error. */
const HARMLESS = /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[a-z_-]+|[A-Z_]+)$/;

/** An error's text comes from libraries and outside hosts, which may quote what we sent them. */
export function redact(text: string): string {
  return SECRETS.reduce((rest, secret) => rest.replace(secret, MASK), text).replace(
    LONG_WORD,
    (word) => (HARMLESS.test(word) ? word : MASK),
  );
}
