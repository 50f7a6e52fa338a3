import { Link } from "@remix-run/react";
import { X } from "lucide-react";
import type { ReactElement } from "react";
import { Badge } from "../badge";
import { Logo, LogoMark } from "../logo";
import { OwnMark, useOwnBrand } from "../own-brand";
import type { PopoverProps } from "../use-popover";
import { type SidebarGroup, type SidebarItem, SidebarLinks } from "./sidebar-links";
import { useTooltipDismissal } from "./use-tooltip-dismissal";

export type SidebarContent = {
  groups: readonly SidebarGroup[];
  bottomItems: readonly SidebarItem[];
  /** Shown beside the logo: « Administration ». */
  areaLabel?: string;
};

/** One element is both a phone's drawer, as a popover, and a wider screen's fixed column. */
export function Sidebar(props: SidebarContent & { drawer: PopoverProps }): ReactElement {
  const { groups, bottomItems, areaLabel, drawer } = props;
  const tooltipDismissal = useTooltipDismissal();
  return (
    <div
      {...drawer}
      className="fixed inset-0 z-40 size-full bg-canvas/70 text-ink open:flex md:flex md:w-fit"
    >
      <nav
        {...tooltipDismissal}
        aria-label={areaLabel ?? "Espace membre"}
        className="flex rail:w-12 w-72 flex-col border-r bg-surface max-md:animate-drawer max-md:shadow-overlay md:w-64"
      >
        <SidebarBrand areaLabel={areaLabel} />
        <div className="rail:scrollbar-none flex flex-1 flex-col gap-5 overflow-y-auto overscroll-contain p-3 rail:pr-1.75 rail:pl-2">
          {groups.map((group) => (
            <SidebarLinks key={group.label ?? group.items[0]?.to} {...group} />
          ))}
          {bottomItems.length > 0 && (
            <div className="mt-auto border-t pt-3">
              <SidebarLinks items={bottomItems} />
            </div>
          )}
        </div>
      </nav>
      <DrawerScrim drawerId={drawer.id} />
    </div>
  );
}

function SidebarBrand({ areaLabel }: { areaLabel?: string }): ReactElement {
  const own = useOwnBrand();
  return (
    <div className="flex h-14 shrink-0 items-center rail:justify-center gap-2.5 px-4 rail:px-0">
      <Link
        to="/dashboard"
        aria-label={`${own?.name ?? "Vigie"}, tableau de bord`}
        className="flex min-w-0 items-center gap-2 rounded-md"
      >
        {own ? (
          <>
            <OwnMark branding={own} className="h-7 max-w-20 rail:max-w-7" />
            <span className="rail:hidden truncate font-semibold text-lg tracking-tight">
              {own.name}
            </span>
          </>
        ) : (
          <>
            <Logo className="rail:hidden" />
            <LogoMark className="rail:block hidden size-7" />
          </>
        )}
      </Link>
      {areaLabel && <Badge className="rail:hidden">{areaLabel}</Badge>}
    </div>
  );
}

/** Covers the page beside the drawer, so that a tap there closes it and presses nothing else. */
function DrawerScrim({ drawerId }: { drawerId: string }): ReactElement {
  return (
    <button
      type="button"
      popovertarget={drawerId}
      popovertargetaction="hide"
      aria-label="Fermer le menu"
      className="flex flex-1 p-2.5 backdrop-blur-xs focus-visible:-outline-offset-2 md:hidden"
    >
      <X className="size-9 rounded-full border border-line-strong bg-surface p-2" />
    </button>
  );
}
