/** The longest address that SMTP carries (RFC 5321, section 4.5.3.1.3). */
const MAX_EMAIL_LENGTH = 254;

const SHAPE = /^[^\s@]+@[^\s@]+\.[^\s@]+$/;

/** With these, one string could name another recipient in a mail header: `x<victim@example.fr>`. */
const HEADER_SYNTAX = /[<>()[\]\\,;:"\p{C}]/u;

export function normalizeEmail(typed: string): string {
  return typed.trim().toLowerCase();
}

export function isEmailAddress(text: string): boolean {
  return text.length <= MAX_EMAIL_LENGTH && SHAPE.test(text) && !HEADER_SYNTAX.test(text);
}

export function localPart(email: string): string {
  return email.slice(0, email.indexOf("@"));
}
