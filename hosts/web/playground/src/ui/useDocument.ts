// The document, kept in step with the address bar.

import { useEffect, useState } from "preact/hooks";
import type { Document } from "../recipe/document.ts";
import { fromFragment, toFragment } from "../recipe/link.ts";

/** Browsers refuse a URL that changes at every step of a slider. */
const SETTLE_MS = 350;

export interface Documents {
  current: Document;
  /** Rises whenever another document is opened, rather than this one edited. */
  opened: number;
  edit: (change: (current: Document) => Document) => void;
  /** Opens a document, which the browser's Back undoes. */
  open: (next: Document) => void;
}

export function useDocument(first: Document): Documents {
  const linked = () => fromFragment(location.hash) ?? first;
  const [{ current, opened }, setState] = useState(() => ({ current: linked(), opened: 0 }));
  const replace = (next: Document) => setState((state) => ({ current: next, opened: state.opened + 1 }));
  const record = () => history.replaceState(null, "", toFragment(current));

  useEffect(() => {
    const timer = setTimeout(record, SETTLE_MS);
    const follow = () => {
      clearTimeout(timer);
      replace(linked());
    };
    addEventListener("popstate", follow);
    return () => {
      clearTimeout(timer);
      removeEventListener("popstate", follow);
    };
  }, [current]);

  return {
    current,
    opened,
    edit: (change) => setState((state) => ({ ...state, current: change(state.current) })),
    open: (next) => {
      record();
      history.pushState(null, "", toFragment(next));
      replace(next);
    },
  };
}
