import { useRouteLoaderData } from "@remix-run/react";
import type { FormValues } from "~/copy/form-result";
import { DEFAULT_PREFERENCES } from "~/domain/accounts/preferences";
import { hasRole } from "~/domain/accounts/roles";
import type { Brand } from "~/domain/brand";
import type { Referral } from "~/http/referral.server";
import type { Member } from "~/services/context.server";
import type { FlashToast } from "~/ui/toast";

export interface Viewer {
  email: string;
  isAdmin: boolean;
  hasPlan: boolean;
  timeZone: string;
  unreadCount: number;
}

export interface RootData {
  origin: string;
  brand: Brand;
  viewer: Viewer | null;
  flash: FlashToast | null;
  undecidedReferral: Referral | null;
  hasMailbox: boolean;
  showsTraces: boolean;
  /** Absent from a cached page, which outlives its request. */
  requestId: string | undefined;
  /** See `Visit.unsent`. */
  unsent: FormValues | undefined;
}

export function toViewer({ email, roles, entitlement, preferences, unreadCount }: Member): Viewer {
  return {
    email,
    isAdmin: hasRole(roles, "admin"),
    hasPlan: entitlement !== null,
    timeZone: preferences.timeZone,
    unreadCount,
  };
}

/** Undefined on an error screen that the root's loader did not precede. */
export function useRootData(): RootData | undefined {
  return useRouteLoaderData<RootData>("root");
}

export function useTimeZone(): string {
  return useRootData()?.viewer?.timeZone ?? DEFAULT_PREFERENCES.timeZone;
}
