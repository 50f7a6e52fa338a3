import type { ReactElement } from "react";
import { NOTICES } from "~/copy/contract-requests";
import { pageMeta } from "~/ui/page-meta";
import { noticeAction } from "./action.server";
import { NoticeSteps } from "./notice-steps";

export const meta = pageMeta({
  title: NOTICES.withdrawal.title,
  description: NOTICES.withdrawal.lead,
});

export { clientAction } from "~/ui/forms/client-action";

export const action = noticeAction("withdrawal");

export default function WithdrawalPage(): ReactElement {
  return <NoticeSteps kind="withdrawal" />;
}
