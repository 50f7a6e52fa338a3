import { createContext, type ReactElement, type ReactNode, useContext } from "react";
import type { Branding } from "~/domain/branding";
import { classNames } from "./class-names";

const OwnBrand = createContext<Branding | null>(null);

export function useOwnBrand(): Branding | null {
  return useContext(OwnBrand);
}

/** The colour comes as a stylesheet, since the content security policy allows no inline style. */
export function Branded(props: { branding: Branding | null; children: ReactNode }): ReactElement {
  const { branding, children } = props;
  return (
    <OwnBrand.Provider value={branding}>
      {branding && (
        <link rel="stylesheet" href={`/dashboard/brand/${branding.version}/theme.css`} />
      )}
      {children}
    </OwnBrand.Provider>
  );
}

/** The logo, or else the name's initial. Decorative: the name is beside it, or names its link. */
export function OwnMark({
  branding,
  className,
}: {
  branding: Branding;
  className: string;
}): ReactElement {
  const { name, logoFormat, version } = branding;
  if (logoFormat) {
    const source = `/dashboard/brand/${version}/logo`;
    return (
      <img
        src={source}
        alt=""
        className={classNames("shrink-0 rounded-sm object-contain", className)}
      />
    );
  }
  const look =
    "grid aspect-square shrink-0 place-items-center rounded-md border-2 border-accent font-semibold text-accent";
  return (
    <span aria-hidden="true" className={classNames(look, className)}>
      {[...name][0]?.toUpperCase()}
    </span>
  );
}

/** Heads a report on paper, where the sidebar and its logo are gone. */
export function Letterhead(): ReactElement | null {
  const branding = useOwnBrand();
  if (!branding) return null;
  return (
    <p
      data-letterhead
      className="hidden items-center gap-3 border-accent border-b-2 pb-3 font-semibold text-xl print:flex"
    >
      <OwnMark branding={branding} className="h-10 max-w-40" />
      {branding.name}
    </p>
  );
}
