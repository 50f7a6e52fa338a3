import { createContext, type ReactNode, useContext } from "react";

export const AmountsHidden = createContext(false);

const MASK = "•••••";

/** Wraps what the member holds, in money or in coins. Prices and percentages stay in view. */
export function Private({ children }: { children: ReactNode }): ReactNode {
  if (!useContext(AmountsHidden)) return children;
  return (
    <span role="img" aria-label="Montant masqué">
      {MASK}
    </span>
  );
}

/** The same where only text will do, as in the labels of a chart. */
export function usePrivateText(): (amount: string) => string {
  const isHidden = useContext(AmountsHidden);
  return (amount) => (isHidden ? MASK : amount);
}
