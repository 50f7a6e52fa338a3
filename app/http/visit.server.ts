import type { FormValues } from "~/copy/form-result";
import { COOKIE_DAYS } from "~/domain/cookie-lifetimes";
import { DEFAULT_SETTINGS } from "~/domain/settings";
import type { Context, Runtime } from "~/services/context.server";
import { identifyBySession } from "~/services/identity/identify-session.server";
import { reportFailure } from "~/services/operations/report-failure.server";
import { CookieJar } from "./cookies.server";

declare module "@remix-run/cloudflare" {
  interface AppLoadContext {
    visit: Visit;
  }
}

/** One request, as its loaders and action share it. They all wait on the same identification. */
export class Visit {
  readonly cookies: CookieJar;
  /** Added to the response: Remix drops an action's headers unless its route forwards them. */
  readonly headers = new Headers();
  /** The database did not say who is asking: they were taken for a visitor, on default settings. */
  isDegraded = false;
  /** A form that an outage stopped. If its page fails too, the error screen offers to resend it. */
  unsent: FormValues | undefined;
  /** Made by the page's script, which stays on screen, rather than by the browser itself. */
  readonly isDataRequest: boolean;
  private identity: Promise<Context> | undefined;

  constructor(
    request: Request,
    readonly runtime: Runtime,
    /** The response may be cached and given to other people. */
    readonly isShared = false,
  ) {
    this.cookies = new CookieJar(request);
    this.isDataRequest = new URL(request.url).pathname.endsWith(".data");
  }

  identify(): Promise<Context> {
    this.identity ??= this.lookUp();
    return this.identity;
  }

  /** After a change, so that the loaders which follow the action see it. */
  forgetIdentity(): void {
    this.identity = undefined;
  }

  private async lookUp(): Promise<Context> {
    const token = this.cookies.get("session");
    try {
      const { ctx, session } = await identifyBySession(this.runtime, token);
      if (session === "expired") this.cookies.delete("session");
      if (session === "renewed" && token) this.cookies.set("session", token, COOKIE_DAYS.session);
      return ctx;
    } catch (error) {
      reportFailure(this.runtime, "Erreur lors de la vérification des rôles", error);
      this.isDegraded = true;
      return { ...this.runtime, actor: { kind: "visitor" }, settings: DEFAULT_SETTINGS };
    }
  }
}
