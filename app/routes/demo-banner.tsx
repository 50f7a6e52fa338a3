import type { ReactElement } from "react";
import { DEMO } from "~/copy/demo";
import { ActionButton } from "~/ui/forms/action-button";
import { Notice } from "~/ui/notice";

export function DemoBanner(): ReactElement {
  return (
    <Notice>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <span>
          <strong className="font-medium">{DEMO.title}.</strong> {DEMO.explanation}
        </span>
        <ActionButton name="leave-demo" action="/sign-out">
          Quitter la démonstration
        </ActionButton>
      </div>
    </Notice>
  );
}
