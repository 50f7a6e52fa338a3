import { Link, type LinkProps } from "@remix-run/react";
import type { ReactElement } from "react";
import { classNames } from "./class-names";

export function TextLink({ className, ...link }: LinkProps): ReactElement {
  return (
    <Link
      className={classNames(
        "rounded-xs font-medium text-accent transition-colors",
        "underline decoration-accent/40 underline-offset-3 hover:decoration-accent",
        className,
      )}
      {...link}
    />
  );
}
