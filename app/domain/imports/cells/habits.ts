import type { DateOrder } from "../../history/calendar-dates";
import type { Row } from "../tables/table";

/** How a layout writes its cells. */
export interface Habits {
  /** Assumed where neither the cell nor its header states one. Without it, times are known to be UTC. */
  timeZone?: string;
  /** Where no row settles it. */
  dateOrder?: DateOrder;
  /** `24-07-25` is in July 2024. */
  hasShortYearFirst?: true;
  neverGroupsDigits?: true;
  /** The last column is a list, which may spill into further cells. */
  endsWithList?: true;
}

/** A file's header row, with the position of each of its layout's columns. */
export interface Header<Layout extends Habits = Habits> {
  layout: Layout;
  row: Row;
  positions: ReadonlyMap<string, number>;
}
