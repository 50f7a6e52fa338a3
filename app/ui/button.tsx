import { Link, type LinkProps } from "@remix-run/react";
import type { ComponentPropsWithoutRef, MouseEvent, ReactElement } from "react";
import { classNames } from "./class-names";
import { Spinner } from "./spinner";

const VARIANTS = {
  primary: "border-transparent bg-accent text-on-accent shadow-card hover:bg-accent-hover",
  secondary: "border-line-strong bg-surface text-ink shadow-card hover:bg-raised",
  ghost: "border-transparent text-muted hover:bg-ink/6 hover:text-ink",
  danger: "border-danger/40 text-danger hover:bg-danger/10",
};

const SIZES = {
  sm: "min-h-8 gap-1.5 px-3 py-1 text-[0.8125rem]",
  md: "min-h-10 gap-2 px-4 py-1.5 text-sm",
  lg: "min-h-12 gap-2 px-6 py-2 text-base",
  /** A lone icon: give the button an `aria-label`. */
  icon: "size-9",
};

export type ButtonLook = {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
};

export type ButtonProps = ComponentPropsWithoutRef<"button"> &
  ButtonLook & {
    /** Shows a spinner and ignores clicks, but keeps the focus, which `disabled` would drop. */
    pending?: boolean;
  };

/** Dresses any element as a button: a download link, a `<summary>`. */
export function buttonClass({ variant = "primary", size = "md", className }: ButtonLook): string {
  return classNames(
    "inline-flex shrink-0 items-center justify-center rounded-lg border text-center font-medium",
    "transition-colors disabled:opacity-50 aria-disabled:cursor-progress [&>svg]:size-4 [&>svg]:shrink-0",
    "aria-disabled:[&>svg]:hidden",
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

function ignoreClick(event: MouseEvent): void {
  event.preventDefault();
}

/** Like the native element, it submits its form unless given `type="button"`. */
export function Button(props: ButtonProps): ReactElement {
  const { variant, size, className, pending, onClick, children, ...native } = props;
  return (
    <button
      type="submit"
      aria-disabled={pending || undefined}
      onClick={pending ? ignoreClick : onClick}
      className={buttonClass({ variant, size, className })}
      {...native}
    >
      {pending && <Spinner />}
      {children}
    </button>
  );
}

export function ButtonLink(props: LinkProps & ButtonLook): ReactElement {
  const { variant, size, className, ...link } = props;
  return <Link className={buttonClass({ variant, size, className })} {...link} />;
}
