import {
  createContext,
  type ReactElement,
  type ReactNode,
  useCallback,
  useContext,
  useState,
} from "react";
import type { ToastMessage } from "~/copy/toast";
import { ToastCard } from "./toast-card";

export type FlashToast = ToastMessage & { id: string };
export type ShowToast = (message: ToastMessage) => void;
export type ToastProviderProps = {
  /** A toast sent by the server. It shows once for each id, even without JavaScript. */
  flash: FlashToast | null;
  children: ReactNode;
};

/** `serial` counts the toasts shown, so that a repeated message restarts its timer. */
type Slot = { message: ToastMessage | null; serial: number };

const ToastContext = createContext<ShowToast | null>(null);

export function ToastProvider({ flash, children }: ToastProviderProps): ReactElement {
  const [slot, setSlot] = useState<Slot>({ message: flash, serial: 0 });
  const [lastFlashId, setLastFlashId] = useState(flash?.id);

  const replace = useCallback((message: ToastMessage | null) => {
    setSlot(({ serial }) => ({ message, serial: serial + 1 }));
  }, []);
  const close = useCallback(() => replace(null), [replace]);

  if (flash && flash.id !== lastFlashId) {
    setLastFlashId(flash.id);
    replace(flash);
  }

  return (
    <ToastContext.Provider value={replace}>
      {children}
      <div aria-live="polite" className="fixed right-4 bottom-4 z-50 w-96 max-w-[calc(100%-2rem)]">
        {slot.message && <ToastCard key={slot.serial} message={slot.message} onClose={close} />}
      </div>
    </ToastContext.Provider>
  );
}

/** Returns a stable function that shows a toast in place of the current one. */
export function useToast(): ShowToast {
  const showToast = useContext(ToastContext);
  if (!showToast) throw new Error("useToast must be used within a ToastProvider");
  return showToast;
}
