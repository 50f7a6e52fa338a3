import type { ReactElement } from "react";
import { NOTICES, receiptLines } from "~/copy/contract-requests";
import { CONFIRMATION_DAYS, type NoticeKind, type Receipt } from "~/domain/billing/requests";
import { useRootData } from "~/routes/root-data";
import type { RequestReview } from "~/services/billing/requests/file.server";
import { EmailField, Field } from "~/ui/forms/fields";
import { Form, useFormResult } from "~/ui/forms/form";
import { Submit } from "~/ui/forms/submit";
import { Notice } from "~/ui/notice";
import { PrintButton } from "~/ui/print-button";
import { TextLink } from "~/ui/text-link";
import { ContractFrame, Lines } from "./frame";
import { Summary } from "./summary";

/** Identify, review, notify: the three steps that the law allows, with no sign-in. */
export function NoticeSteps({ kind }: { kind: NoticeKind }): ReactElement {
  const review = useFormResult<RequestReview>("review-request")?.payload;
  const receipt = useFormResult<Receipt>("file-request")?.payload;
  return (
    <ContractFrame {...NOTICES[kind]}>
      {receipt && <Filed {...receipt} />}
      {review && <Summary kind={kind} {...review} />}
      {!receipt && !review && <Identification />}
    </ContractFrame>
  );
}

function Identification(): ReactElement {
  const email = useRootData()?.viewer?.email;
  const failed = useFormResult("file-request");
  return (
    <Form name="review-request" className="grid gap-5">
      {failed?.notice && (
        <Notice tone="error" title={failed.notice.title}>
          {failed.notice.description}
        </Notice>
      )}
      <Field
        name="name"
        label="Prénom et nom"
        autoComplete="name"
        defaultValue={failed?.values?.name}
        required
      />
      <EmailField
        label="Email du compte"
        hint="Il désigne votre contrat, et reçoit l'accusé de réception."
        defaultValue={failed?.values?.email ?? email}
      />
      <Submit size="lg">Voir le récapitulatif</Submit>
    </Form>
  );
}

function Filed(receipt: Receipt): ReactElement {
  return (
    <>
      <Notice tone="warning" title="Demande reçue : confirmez-la depuis votre boîte email">
        Pour que personne ne puisse agir à votre place, ouvrez sous {CONFIRMATION_DAYS} jours le
        lien de l'accusé de réception. La demande prendra effet à la date ci-dessous. Sans email
        d'ici quelques minutes, l'adresse n'est pas celle du compte : recommencez, ou{" "}
        <TextLink to="/contact">écrivez-nous</TextLink> avec cette référence.
      </Notice>
      <Lines lines={receiptLines(receipt)} />
      <PrintButton />
    </>
  );
}
