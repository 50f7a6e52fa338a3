import { redirect } from "@remix-run/cloudflare";
import * as z from "zod";
import type { ToastMessage } from "~/copy/toast";
import { BILLING_PATH } from "~/domain/billing/paths";
import { localPath } from "~/domain/local-path";
import { Refusal } from "~/services/refusal";
import type { CookieJar } from "./cookies.server";

const flashSchema = z.object({
  id: z.string(),
  tone: z.enum(["success", "error", "info"]),
  title: z.string(),
  description: z.string().optional(),
  link: z.object({ to: z.literal(BILLING_PATH), label: z.string() }).optional(),
});

/** Redirects, and has the page that follows show a toast. A plain string is a success. */
export function redirectWithToast(
  cookies: CookieJar,
  path: string,
  toast: ToastMessage | string,
): Response {
  const message = typeof toast === "string" ? { tone: "success", title: toast } : toast;
  cookies.set("flash", JSON.stringify({ ...message, id: crypto.randomUUID() }));
  return redirect(path);
}

export function takeFlash(cookies: CookieJar): (ToastMessage & { id: string }) | null {
  cookies.consume("flash");
  return flashSchema.safeParse(cookies.getJson("flash")).data ?? null;
}

/** For a form with no place for a message: back to its page, where a toast tells the outcome. */
export async function backWithToast(
  { cookies, url }: { cookies: CookieJar; url: URL },
  work: Promise<unknown>,
  success: string,
): Promise<Response> {
  const page = localPath(url.pathname + url.search);
  try {
    await work;
    return redirectWithToast(cookies, page, success);
  } catch (error) {
    if (error instanceof Refusal) return redirectWithToast(cookies, page, error.toToast());
    throw error;
  }
}
