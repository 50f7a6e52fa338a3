import { CircleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { classNames } from "../class-names";

export type FieldFrameProps = {
  /**
   * The id of the control. The hint gets `<id>-description` and the error `<id>-error`,
   * for the control's `aria-describedby`.
   */
  htmlFor: string;
  label: ReactNode;
  /** Sits opposite the label: « Facultatif », a link. */
  aside?: ReactNode;
  hint?: ReactNode;
  error?: ReactNode;
  className?: string;
  children: ReactNode;
};

export function FieldError({ id, children }: { id?: string; children: ReactNode }): ReactElement {
  return (
    <p id={id} role="alert" className="flex gap-1.5 text-[0.8125rem] text-danger leading-5">
      <CircleAlert className="mt-0.75 size-3.5 shrink-0" />
      <span className="min-w-0">{children}</span>
    </p>
  );
}

export function FieldFrame(props: FieldFrameProps): ReactElement {
  const { htmlFor, label, aside, hint, error, className, children } = props;
  return (
    <div className={classNames("flex min-w-0 flex-col gap-1.5", className)}>
      <div className="flex items-baseline justify-between gap-3">
        <label htmlFor={htmlFor} className="font-medium text-sm">
          {label}
        </label>
        {aside && <span className="text-[0.8125rem] text-faint">{aside}</span>}
      </div>
      {children}
      {error && <FieldError id={`${htmlFor}-error`}>{error}</FieldError>}
      {hint && (
        <div id={`${htmlFor}-description`} className="text-[0.8125rem] text-muted leading-5">
          {hint}
        </div>
      )}
    </div>
  );
}
