import type { ReactElement } from "react";
import { Notice } from "~/ui/notice";
import { TextLink } from "~/ui/text-link";
import { useRootData } from "../root-data";

export function MailboxHint(): ReactElement | null {
  if (!useRootData()?.hasMailbox) return null;
  return (
    <Notice>
      Ce site tourne en local : ses emails arrivent dans la{" "}
      <TextLink to="/dev/mailbox">boîte aux lettres locale</TextLink>.
    </Notice>
  );
}
