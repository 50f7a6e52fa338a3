import { Form } from "@remix-run/react";
import type { ReactElement } from "react";
import { formatMonth } from "~/copy/billing";
import { REPORT_NAMES, type ReportId } from "~/copy/reports/messages";
import { monthStartMs, monthsSince } from "~/domain/billing/months";
import { Button } from "~/ui/button";
import { Select } from "~/ui/controls/select";
import { HiddenFields } from "~/ui/forms/form";
import { Tabs } from "~/ui/tabs";

type PickerProps = { report: ReportId; month: string; firstMonth: string; lastMonth: string };

export function ReportPicker({ report, month, firstMonth, lastMonth }: PickerProps): ReactElement {
  const months = monthsSince(monthStartMs(firstMonth), monthStartMs(lastMonth)).toReversed();
  const tabs = Object.entries(REPORT_NAMES).map(([id, label]) => ({
    to: `?report=${id}&month=${month}`,
    label,
    current: id === report,
  }));
  return (
    <div className="flex flex-wrap items-center justify-between gap-3 print:hidden">
      <Tabs label="Rapports" tabs={tabs} />
      <Form data-form="choose-month" className="flex gap-2">
        <HiddenFields values={{ report }} />
        <div className="w-40">
          <Select key={month} name="month" aria-label="Mois" defaultValue={month}>
            {months.map((one) => (
              <option key={one} value={one}>
                {formatMonth(one)}
              </option>
            ))}
          </Select>
        </div>
        <Button variant="secondary">Afficher</Button>
      </Form>
    </div>
  );
}
