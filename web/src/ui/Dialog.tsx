import { useId, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { createPortal } from "react-dom";
import { ListStore, useStore } from "../state/store";
import { Notices } from "./Notices";

const openDialogs = new ListStore<string>();

/** A dialog puts the page out of reach, so the notices are in the uppermost one, if there is one. */
export function NoticesOf({ dialog }: { dialog?: string }) {
  return useStore(openDialogs).at(-1) === dialog && <Notices />;
}

interface Props {
  title: string;
  /** Without it the dialog cannot be dismissed. */
  onClose?: () => void;
  onSubmit?: () => void;
  children: ReactNode;
}

/** A modal form, open for as long as it is rendered. */
export function Dialog({ title, onClose, onSubmit, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    openDialogs.add(heading);
    return () => {
      openDialogs.remove(heading);
      // Closing gives the focus back to the button that opened it.
      dialog?.close();
    };
  }, [heading]);

  return createPortal(
    <dialog
      ref={element}
      aria-labelledby={heading}
      onCancel={(event) => {
        // A file input sends this event too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose?.();
      }}
    >
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.();
        }}
      >
        <h2 id={heading}>{title}</h2>
        {children}
      </form>
      <NoticesOf dialog={heading} />
      {onClose && (
        <button type="button" className="quiet close" aria-label="Close" onClick={onClose}>
          ✕
        </button>
      )}
    </dialog>,
    document.body,
  );
}

/** A button that opens a dialog. */
export function Opener(props: {
  label: string;
  primary?: boolean;
  children: (close: () => void) => ReactNode;
}) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className={props.primary ? "primary" : ""}
        onClick={() => setOpen(true)}
      >
        {props.label}
      </button>
      {isOpen && props.children(() => setOpen(false))}
    </>
  );
}
