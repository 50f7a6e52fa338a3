import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import {
  describeStatus,
  NOTICES,
  REQUEST_NAMES,
  REQUEST_STATUS_NAMES,
  REQUESTS,
  receiptLines,
} from "~/copy/contract-requests";
import { actionFor } from "~/http/action.server";
import { backWithToast } from "~/http/flash.server";
import { loaderFor } from "~/http/loader.server";
import { confirmRequest } from "~/services/billing/requests/file.server";
import { readReceipt } from "~/services/billing/requests/receipt.server";
import { Form } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { Notice } from "~/ui/notice";
import { pageMeta } from "~/ui/page-meta";
import { PrintButton } from "~/ui/print-button";
import { ContractFrame, Lines } from "./frame";

export const meta = pageMeta({ title: "Récépissé", isPrivate: true });

export const loader = loaderFor("anyone", ({ ctx, params }) => readReceipt.fromText(ctx, params));

export { clientAction } from "~/ui/forms/client-action";

export const action = actionFor("anyone", {
  "confirm-request": (args) =>
    backWithToast(args, args.submit(confirmRequest, args.params), REQUESTS.confirmed),
});

export default function ReceiptPage(): ReactElement {
  const receipt = useLoaderData<typeof loader>();
  const { kind, status } = receipt;
  const needsOwner = status === "unconfirmed" || status === "expired";
  return (
    <ContractFrame
      title={`Récépissé de ${REQUEST_NAMES[kind].toLowerCase()}`}
      lead="Nous avons reçu votre demande. Ce récépissé vous est aussi envoyé par email : conservez-le."
    >
      <Notice tone={needsOwner ? "warning" : "success"} title={REQUEST_STATUS_NAMES[status]}>
        {describeStatus(receipt)}
      </Notice>
      <Lines lines={receiptLines(receipt)} />
      {status === "unconfirmed" && kind !== "erasure" ? (
        <Form name="confirm-request" className="grid">
          <Submit size="lg">{NOTICES[kind].confirm}</Submit>
        </Form>
      ) : (
        <PrintButton />
      )}
    </ContractFrame>
  );
}
