import { redirect } from "@remix-run/cloudflare";
import { receiptPath } from "~/domain/billing/paths";
import type { NoticeKind } from "~/domain/billing/requests";
import { actionFor } from "~/http/action.server";
import { fileRequest, reviewRequest } from "~/services/billing/requests/file.server";

export function noticeAction(kind: NoticeKind): ReturnType<typeof actionFor> {
  return actionFor("anyone", {
    "review-request": async ({ submit }) => ({ payload: await submit(reviewRequest, { kind }) }),
    async "file-request"({ submit }) {
      const { token, receipt } = await submit(fileRequest, { kind });
      return token ? redirect(receiptPath(token)) : { payload: receipt };
    },
  });
}
