import { Form, useNavigation } from "@remix-run/react";
import type { ReactElement } from "react";
import { Button, type ButtonProps } from "~/ui/button";

export function DemoButton(button: ButtonProps): ReactElement {
  const isOpening = useNavigation().formAction === "/demo";
  return (
    <Form method="post" action="/demo" data-form="demo" className="grid">
      <Button variant="secondary" pending={isOpening} {...button} />
    </Form>
  );
}
