import { type ReactElement, useContext } from "react";
import { Button, type ButtonProps } from "../button";
import { FormContext } from "./form-context";

export function Submit(props: ButtonProps & { pendingLabel?: string }): ReactElement {
  const { pendingLabel = "Envoi...", children, ...button } = props;
  const { isPending } = useContext(FormContext);
  return (
    <Button pending={isPending} disabled={isPending} {...button}>
      {isPending ? pendingLabel : children}
    </Button>
  );
}
