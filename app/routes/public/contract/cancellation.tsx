import type { ReactElement } from "react";
import { NOTICES } from "~/copy/contract-requests";
import { pageMeta } from "~/ui/page-meta";
import { noticeAction } from "./action.server";
import { NoticeSteps } from "./notice-steps";

export const meta = pageMeta({
  title: NOTICES.cancellation.title,
  description: NOTICES.cancellation.lead,
});

export { clientAction } from "~/ui/forms/client-action";

export const action = noticeAction("cancellation");

export default function CancellationPage(): ReactElement {
  return <NoticeSteps kind="cancellation" />;
}
