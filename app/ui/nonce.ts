import { createContext } from "react";

/** Marks our own inline scripts while the server renders. The browser never sees a value. */
export const NonceContext = createContext<string | undefined>(undefined);
