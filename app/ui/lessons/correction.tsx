import { Check, X } from "lucide-react";
import type { ReactElement } from "react";
import type { Question } from "~/domain/education/course";

/** A question with its right answer, and the member's own if it was another. */
export function Correction(props: Question & { given?: number }): ReactElement {
  const { prompt, choices, answer, explanation, given = answer } = props;
  return (
    <li className="space-y-1.5 text-sm">
      <p className="font-medium">{prompt}</p>
      {given !== answer && (
        <p className="flex gap-2 text-danger">
          <X className="mt-0.5 size-4 shrink-0" />
          Votre réponse : {choices[given]}
        </p>
      )}
      <p className="flex gap-2 text-success">
        <Check className="mt-0.5 size-4 shrink-0" />
        Bonne réponse : {choices[answer]}
      </p>
      <p className="pl-6 text-muted">{explanation}</p>
    </li>
  );
}
